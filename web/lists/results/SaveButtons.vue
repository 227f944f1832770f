<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { printPage } from '../../ui/printing.js'
import { useTask } from '../../ui/useTask.js'
import type { Standing, WordTally } from './standings.js'
import type { Answers } from './useAnswers.js'

const props = defineProps<{
  listName: string
  standings: Standing[]
  tallies: WordTally[]
  answers: Answers
}>()

const { isBusy, outcome, run } = useTask()
const playersRead = ref(0)

async function save(format: 'csv' | 'xlsx'): Promise<void> {
  const { listName, standings, tallies, answers } = props
  playersRead.value = 0
  const [sheets, { asCsv, download }] = await Promise.all([
    import('./sheets.js'),
    import('../../ui/saving.js'),
  ])
  const rows = [sheets.headerRow(tallies)]
  // One request at a time, so that a large list takes its turn with those who are playing.
  for (const standing of standings) {
    const { playerId } = standing
    rows.push(sheets.playerRow(standing, await answers.read({ playerId }), tallies))
    playersRead.value++
  }
  const file = format === 'csv' ? asCsv(rows) : await sheets.asXlsx(rows, tallies)
  download(file, `${t('lists.sheet.fileName', { list: listName })}.${format}`)
}

async function printAll(): Promise<void> {
  await props.answers.need({})
  if (props.answers.isWhole.value) await printPage()
}
</script>

<template>
  <div class="row">
    <progress
      v-if="isBusy"
      :value="playersRead"
      :max="standings.length"
      :aria-label="t('lists.results.saving')"
    />
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <button class="button" :aria-disabled="isBusy" @click="run(() => save('xlsx'))">
      {{ t('lists.results.saveXlsx') }}
    </button>
    <button class="button" :aria-disabled="isBusy" @click="run(() => save('csv'))">
      {{ t('lists.results.saveCsv') }}
    </button>
    <button class="button" :aria-disabled="isBusy" @click="run(printAll)">
      {{ t('lists.results.print') }}
    </button>
  </div>
</template>

<style scoped>
.button {
  padding-inline: 0.6rem;
  font-size: 0.9rem;
}

progress {
  accent-color: var(--accent);
}
</style>
