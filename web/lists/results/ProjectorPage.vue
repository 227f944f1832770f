<script setup lang="ts">
import { computed, ref } from 'vue'
import { providePicture } from '../../game/picture/picture.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  type ProjectedBoardFragment,
  ProjectorUpdatedDocument,
} from '../../graphql/generated/operations.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import PlayerDialog from './PlayerDialog.vue'
import ProjectorView from './ProjectorView.vue'
import ResultsMissing from './ResultsMissing.vue'
import type { Figures } from './standings.js'
import { useIsAuthor } from './useAuthorship.js'
import { useCards } from './useCards.js'

const { id, classId } = defineProps<{ id: string; classId?: string }>()

const origin = useShareOrigin()
const { list, cards, receive } = useCards<Figures, ProjectedBoardFragment>()
const { refusal } = useUpdates(
  ProjectorUpdatedDocument,
  'projectorId',
  () => id,
  ({ projectorUpdated }) => receive(projectorUpdated),
  ref({ classId }),
)
const isAuthor = useIsAuthor(() => list.value?.id)
// Whatever the players see on their own screens, no gallows stands beside a name on the wall.
providePicture(() => 'SNOWMAN')

const openedId = ref<string>()
const opened = computed(() => cards.value.find(({ playerId }) => playerId === openedId.value))
</script>

<template>
  <ResultsMissing
    v-if="refusal"
    :is-gone="codeOf(refusal) === 'NOT_FOUND'"
    :problem="messageOf(refusal)"
  />
  <template v-else-if="list && origin !== undefined">
    <ProjectorView
      :list
      :standings="cards"
      :projector-id="id"
      :origin
      :is-author="isAuthor && classId === undefined"
      @open="openedId = $event"
    />
    <PlayerDialog
      v-if="opened"
      :list-id="list.id"
      :standing="opened"
      :is-author
      @close="openedId = undefined"
    />
  </template>
</template>
