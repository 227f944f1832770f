<script setup lang="ts">
import { computed } from 'vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { formatDay, t } from '../../locales/i18n.js'
import AnswerGrid from './AnswerGrid.vue'
import HardestWords from './HardestWords.vue'
import ResultsKey from './ResultsKey.vue'
import { longestWordIn, type Standing, type WordTally } from './standings.js'
import type { Answers } from './useAnswers.js'

const { standings, tallies, answers } = defineProps<{
  list: ListLabelFragment
  standings: Standing[]
  tallies: WordTally[]
  answers: Answers
}>()

// In letters: what an upright A4 or Letter page has beside the names and totals.
const PAGE_WIDTH = 84
const NARROWEST_COLUMN = 9

/** As many tables as the words need, one below another, since paper cannot scroll. */
const tables = computed(() => {
  const all: WordTally[][] = []
  let room = 0
  for (const tally of tallies) {
    const wrong = standings.flatMap(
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
  <div class="printed">
    <h1>{{ list.name }}</h1>
    <p>{{ formatDay(new Date().toISOString(), { year: 'numeric' }) }}</p>
    <p v-if="tallies.length === 0">{{ t('lists.results.tableToCome') }}</p>
    <template v-else-if="answers.isWhole.value">
      <ResultsKey class="key" :standings :answers />
      <AnswerGrid
        v-for="(columns, index) in tables"
        :key="index"
        :standings
        :tallies="columns"
        :answers
        :language="list.language"
      />
    </template>
    <p v-else class="note">{{ t('lists.results.usePrint') }}</p>
    <HardestWords :tallies :language="list.language" />
  </div>
</template>

<style scoped>
.printed {
  display: none;
}

@media print {
  :global(html:has(.printed)) {
    font-size: 8pt;
    color-scheme: light !important;
    background: none;
  }

  :global(#app:has(.printed) > :not(main)),
  :global(main:has(.printed) > :not(.printed)) {
    display: none;
  }

  /* Black on white, whatever the theme. */
  .printed {
    --ink: black;
    --soft: dimgray;
    --accent: black;
    --line: dimgray;
    --faint: silver;
    --miss-wash: whitesmoke;
    display: block;
    color: var(--ink);
  }

  .printed > .key {
    margin-block: 0.5rem;
  }

  .printed > .table {
    margin-bottom: 2rem;
  }

  .printed :deep(:is(th, td)) {
    padding-block: 0.15rem;
  }

  .printed :deep(:is(tr, section)) {
    break-inside: avoid;
  }

  .printed :deep(td p) {
    width: auto;
  }

  /* The totals come once, and not at the foot of each page. */
  .printed :deep(tfoot) {
    display: table-row-group;
  }
}
</style>
