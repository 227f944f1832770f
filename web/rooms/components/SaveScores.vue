<script setup lang="ts">
import { RoomScoresDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { useRoom } from '../composables/useRoom.js'
import { LEADERS } from '../room.js'
import { nameRoom } from '../wording.js'

const COLUMNS = ['rank', 'name', 'score', 'wins'] as const

const { room } = useRoom()
const { query } = useApi()
const { isBusy, outcome, run } = useTask()

async function save(): Promise<void> {
  const [{ room: scores }, { asCsv, download }] = await Promise.all([
    query(RoomScoresDocument, { roomId: room.value.id, leaders: LEADERS.everyone }),
    import('../../ui/saving.js'),
  ])
  if (!scores) return
  const header = COLUMNS.map((column) => t(`rooms.scores.columns.${column}`))
  const rows = scores.leaders.map((member) => COLUMNS.map((column) => member[column]))
  download(asCsv([header, ...rows]), `${nameRoom(room.value)}.csv`)
}
</script>

<template>
  <button class="button" :aria-busy="isBusy" @click="run(save)">
    {{ t('rooms.scores.save') }}
  </button>
  <TaskOutcome :text="outcome" />
</template>
