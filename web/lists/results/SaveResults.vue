<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { printPage } from '../../ui/printing.js'
import SaveButtons from '../../ui/SaveButtons.vue'
import type { Sheet } from '../../ui/saving.js'
import { hardestRows, headerRow, playerRow } from './sheets.js'
import { useResults } from './useResults.js'

defineProps<{ title: string }>()

const { standings, tallies, answers } = useResults()
const playersRead = ref(0)

async function read(): Promise<Sheet[]> {
  const words = tallies.value
  const rows = [headerRow(words)]
  playersRead.value = 0
  // One request at a time, so that a large list takes its turn with those who are playing.
  for (const standing of standings.value) {
    rows.push(playerRow(standing, await answers.read({ playerId: standing.playerId }), words))
    playersRead.value++
  }
  return [
    { sheet: t('lists.results.title'), data: rows },
    { sheet: t('lists.hardest.heading'), data: hardestRows(words) },
  ]
}

async function print(): Promise<void> {
  await answers.need({})
  if (answers.isWhole.value) await printPage()
}
</script>

<template>
  <SaveButtons :file-name="t('lists.sheet.fileName', { list: title })" :read :print>
    <template #busy>
      <progress
        :value="playersRead"
        :max="standings.length"
        :aria-label="t('lists.results.saving')"
      />
    </template>
  </SaveButtons>
</template>
