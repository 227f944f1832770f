<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { draftOf } from './draft.js'
import ListUnavailable from './ListUnavailable.vue'
import NewList from './NewList.vue'
import { useOwnList } from './useOwnLists.js'

const { id } = defineProps<{ id: string }>()

const { opened, problem } = useOwnList(id)
const start = computed(
  () =>
    opened.value && {
      languages: opened.value.languages,
      fresh: draftOf(opened.value.list, opened.value.authorId),
    },
)
</script>

<template>
  <ListUnavailable v-if="problem" :problem />
  <div v-else class="page">
    <NewList
      :subject="`copy.${id}`"
      :title="t('authoring.copy.title')"
      :about="t('authoring.copy.about')"
      :start
    />
  </div>
</template>
