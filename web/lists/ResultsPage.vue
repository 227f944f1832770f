<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import { providePicture } from '../game/picture/picture.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import TaskOutcome from '../ui/TaskOutcome.vue'
import { useShareOrigin } from '../ui/useShareOrigin.js'
import AuthorView from './components/AuthorView.vue'
import ProjectorView from './components/ProjectorView.vue'
import { useResults } from './composables/useResults.js'

const { id } = defineProps<{ id: string }>()

const route = useRoute()
const origin = useShareOrigin()
const { list, standings, problem } = useResults(id)
providePicture(() => list.value?.picture)
</script>

<template>
  <ErrorView v-if="list === null" :title="t('lists.results.gone')">
    {{ t('lists.results.goneWhy') }}
    <template #actions>
      <RouterLink class="button primary" to="/lists">{{ t('lists.results.ownLists') }}</RouterLink>
    </template>
  </ErrorView>
  <template v-else-if="list && origin !== undefined">
    <ProjectorView v-if="'projector' in route.query" :list :standings :origin />
    <AuthorView v-else :list :standings />
    <TaskOutcome :text="problem ?? ''" />
  </template>
  <ErrorView v-else-if="problem" :title="t('lists.results.unreachable')">{{ problem }}</ErrorView>
</template>
