<!-- What a member can do about a room that does not go on, and who hosts in whose place. -->
<script setup lang="ts">
import { computed } from 'vue'
import { HurryRoomDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { useCountdown } from '../composables/useCountdown.js'
import { useRoom } from '../composables/useRoom.js'
import { isInMatch, isWordOpen, type Seat } from '../room.js'
import RoomClock from './RoomClock.vue'

const { seat } = defineProps<{ seat: Seat }>()

const { room, own, send } = useRoom()
const { mutateWithRetry } = useApi()
const { isBusy, outcome, run } = useTask()

// A second late, as the countdown rounds and the server would refuse an early one.
const patience = useCountdown(
  () => room.value.hurryAt,
  () => own.value.clockLead - 1000,
)
const waitsForHost = computed(() => room.value.isPaused || !isInMatch(room.value))
const isAwaited = computed(() => {
  if (room.value.isPaused || !isWordOpen(room.value)) return own.value.isHost
  return room.value.phase === 'SETTING' ? seat.isSetter : seat.canGuess && seat.vote === null
})

function hurry(): Promise<void> {
  const wish = { memberId: seat.member.id, step: room.value.step }
  return send(() => mutateWithRetry(HurryRoomDocument, wish))
}
</script>

<template>
  <div class="wait small line" role="status">
    <button
      v-if="patience === 0 && !isAwaited"
      class="button"
      :aria-busy="isBusy"
      @click="run(hurry)"
    >
      {{ t('rooms.wait.hurry') }}
    </button>
    <template v-else-if="waitsForHost && room.deadline !== null">
      {{ t('rooms.wait.passing') }}
      <RoomClock v-if="!isInMatch(room)" aria-live="off" />
    </template>
    <template v-else-if="room.standIn && !isWordOpen(room)">
      {{ t('rooms.wait.standIn', { name: room.standIn.name }) }}
    </template>
  </div>
  <TaskOutcome :text="outcome" />
</template>

<style scoped>
.wait {
  justify-content: center;
  gap: 0.5rem;
  overflow-wrap: anywhere;
}

.button {
  margin-bottom: 0.3rem;
}
</style>
