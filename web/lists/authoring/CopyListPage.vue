<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { draftOf } from './draft.js'
import ListUnavailable from './ListUnavailable.vue'
import NewList from './NewList.vue'
import { useListRequests, useOpenedList } from './useOwnLists.js'

const { id, isGiven } = defineProps<{
  id: string
  /** Whether the id is the `copyId` of a list that may be someone else's. */
  isGiven?: boolean
}>()

const { read, readCopy } = useListRequests()
const { opened, problem } = useOpenedList(() => (isGiven ? readCopy(id) : read(id)))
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
      :title="t(isGiven ? 'authoring.gift.title' : 'authoring.copy.title')"
      :about="t(isGiven ? 'authoring.gift.about' : 'authoring.copy.about')"
      :start
    />
  </div>
</template>
