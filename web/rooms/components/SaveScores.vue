<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { useRoom } from '../composables/useRoom.js'
import { useVisitReader } from '../composables/useVisit.js'
import { LEADERS, standingsOf } from '../room.js'
import { nameOf, nameRoom } from '../wording.js'

const COLUMNS = ['rank', 'name', 'score', 'wins'] as const

const { room } = useRoom()
const readVisit = useVisitReader(room.value.id)
const { isBusy, outcome, run } = useTask()

async function save(): Promise<void> {
  const [visit, { asCsv, download }] = await Promise.all([
    readVisit({ memberIds: [], leaders: LEADERS.everyone }),
    import('../../ui/saving.js'),
  ])
  if (!visit) return
  const header = COLUMNS.map((column) => t(`rooms.scores.columns.${column}`))
  const rows = standingsOf(visit.room).map((each) => [
    each.rank,
    nameOf(each),
    each.score,
    each.wins ?? 0,
  ])
  download(asCsv([header, ...rows]), `${nameRoom(room.value)}.csv`)
}
</script>

<template>
  <button class="button" :aria-busy="isBusy" @click="run(save)">
    {{ t('rooms.scores.save') }}
  </button>
  <TaskOutcome :text="outcome" />
</template>
