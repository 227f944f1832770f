<script setup lang="ts">
import { RouterLink, useRoute } from 'vue-router'
import DeadEnd from '../../components/DeadEnd.vue'
import TaskOutcome from '../../components/TaskOutcome.vue'
import { useShareOrigin } from '../../composables/useShareOrigin.js'
import AuthorView from './components/AuthorView.vue'
import ProjectorView from './components/ProjectorView.vue'
import { useResults } from './composables/useResults.js'

const { id } = defineProps<{ id: string }>()

const route = useRoute()
const origin = useShareOrigin()
const { list, standings, problem } = useResults(id)
</script>

<template>
  <DeadEnd v-if="list === null" title="These results are gone">
    The list has been deleted, or the link is cut short.
    <template #actions>
      <RouterLink class="button primary" to="/lists">My lists</RouterLink>
    </template>
  </DeadEnd>
  <template v-else-if="list && origin !== undefined">
    <ProjectorView v-if="'projector' in route.query" :list :standings :origin />
    <AuthorView v-else :list :standings />
    <TaskOutcome :text="problem ?? ''" />
  </template>
  <DeadEnd v-else-if="problem" title="These results are out of reach">{{ problem }}</DeadEnd>
</template>
