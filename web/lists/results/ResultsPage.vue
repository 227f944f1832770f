<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { providePicture } from '../../game/picture/picture.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import AuthorView from './AuthorView.vue'
import PlayerAnswers from './PlayerAnswers.vue'
import PlayerDialog from './PlayerDialog.vue'
import ResultsMissing from './ResultsMissing.vue'
import { useIsAuthor } from './useAuthorship.js'
import { useResults } from './useResults.js'

const { id, classId } = defineProps<{ id: string; classId?: string; className?: string }>()

const route = useRoute()
const router = useRouter()
const origin = useShareOrigin()
const { list, projectorId, standings, tallies, answers, problem } = useResults(id, classId)
const isAuthor = useIsAuthor(() => list.value?.id)
providePicture(() => list.value?.picture)

// Release 1.1 gave the projector this address, and bookmarks have it.
const isProjector = 'projector' in route.query
watch(projectorId, (given) => isProjector && router.replace(`/projector/${given}`))

const openedId = ref<string>()
const opened = computed(() => standings.value.find(({ playerId }) => playerId === openedId.value))
</script>

<template>
  <template v-if="list && projectorId && origin !== undefined && !isProjector">
    <AuthorView
      :projector-id
      :class-id
      :list="className ? { ...list, name: `${list.name} · ${className}` } : list"
      :standings
      :tallies
      :answers
      :origin
      :is-author
      @open="openedId = $event"
    >
      <template #actions><slot name="actions" /></template>
      <slot />
    </AuthorView>
    <PlayerDialog
      v-if="opened"
      :list-id="list.id"
      :standing="opened"
      :is-in-class="classId !== undefined"
      :is-author
      @close="openedId = undefined"
    >
      <PlayerAnswers :standing="opened" :tallies :answers :language="list.language" />
    </PlayerDialog>
    <TaskOutcome :text="problem ?? ''" />
  </template>
  <ResultsMissing v-else :is-gone="list === null" :problem />
</template>
