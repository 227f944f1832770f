<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import PaperHeading from '../../ui/PaperHeading.vue'
import AnswerGrid from './AnswerGrid.vue'
import HardestWords from './HardestWords.vue'
import ResultsKey from './ResultsKey.vue'
import { longestWordIn, type WordTally } from './standings.js'
import { useResults } from './useResults.js'

defineProps<{ title: string }>()

// In letters: what an upright A4 or Letter page has beside the names and totals.
const PAGE_WIDTH = 84
const NARROWEST_COLUMN = 9

const { standings, tallies, answers } = useResults()

/** As many tables as the words need, one below another, since paper cannot scroll. */
const tables = computed(() => {
  const all: WordTally[][] = []
  let room = 0
  for (const tally of tallies.value) {
    const wrong = standings.value.flatMap(
      ({ playerId }) => answers.of(playerId).get(tally.word)?.wrongWords ?? [],
    )
    const width = Math.max(longestWordIn([tally.word, ...wrong]) + 1, NARROWEST_COLUMN)
    if (width > room) {
      all.push([])
      room = PAGE_WIDTH
    }
    all.at(-1)?.push(tally)
    room -= width
  }
  return all
})
</script>

<template>
  <div class="results">
    <PaperHeading :title />
    <p v-if="tallies.length === 0">{{ t('lists.results.tableToCome') }}</p>
    <template v-else-if="answers.isWhole.value">
      <ResultsKey class="key" />
      <AnswerGrid v-for="(columns, index) in tables" :key="index" :tallies="columns" />
    </template>
    <p v-else class="note">{{ t('lists.results.usePrint') }}</p>
    <HardestWords />
  </div>
</template>

<style scoped>
.key {
  margin-block: 0.5rem;
}

.results :deep(td p) {
  width: auto;
}

.results :deep(section) {
  break-inside: avoid;
}
</style>
