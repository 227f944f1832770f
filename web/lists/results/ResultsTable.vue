<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { t } from '../../locales/i18n.js'
import AnswerGrid from './AnswerGrid.vue'
import ResultsKey from './ResultsKey.vue'
import type { Standing, WordTally } from './standings.js'
import type { Answers } from './useAnswers.js'

const { tallies, answers } = defineProps<{
  standings: Standing[]
  tallies: WordTally[]
  answers: Answers
  language: string
}>()

const WORDS_A_PAGE = 25

const chosenPage = ref(0)
const pages = computed(() =>
  Array.from({ length: Math.ceil(tallies.length / WORDS_A_PAGE) }, (_, index) =>
    tallies.slice(index * WORDS_A_PAGE, (index + 1) * WORDS_A_PAGE),
  ),
)
const shown = computed(() => pages.value[chosenPage.value] ?? pages.value.at(-1) ?? [])

const rangeOf = (page: WordTally[]): string =>
  t('lists.table.range', { first: page[0]?.spelling ?? '', last: page.at(-1)?.spelling ?? '' })

watchEffect(() => shown.value.forEach(({ word }) => void answers.need({ word })))
</script>

<template>
  <ResultsKey :standings :answers />
  <label v-if="pages.length > 1" class="field">
    {{ t('lists.table.pages') }}
    <select v-model="chosenPage" class="input">
      <option v-for="(page, index) in pages" :key="index" :value="index">
        {{ rangeOf(page) }}
      </option>
    </select>
  </label>
  <div class="sheet" role="region" :aria-label="t('lists.table.label')" tabindex="0">
    <AnswerGrid :standings :tallies="shown" :answers :language />
  </div>
</template>

<style scoped>
.field {
  max-width: 24rem;
}

.sheet {
  max-height: calc(100dvh - 7rem);
  overflow: auto;
  contain: content;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  font-size: 0.9rem;
  background: var(--raised);
}

.sheet > .table {
  /* Collapsed borders would scroll away from the cells that stick. */
  border-collapse: separate;
  border-spacing: 0;
}

.sheet :deep(:is(th, td)) {
  padding: 0.35rem 0.5rem;
}

.sheet :deep(:is(thead, tfoot, tr > :first-child)) {
  position: sticky;
  background: var(--raised);
}

.sheet :deep(:is(thead, tfoot)) {
  inset-block: 0;
  z-index: 1;
}

.sheet :deep(.table :is(thead, tfoot) :is(th, td)) {
  padding-block: 0.55rem;
  font-size: 0.85rem;
}

.sheet :deep(.table tfoot :is(th, td)) {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}

.sheet :deep(tr > :first-child) {
  left: 0;
  width: 1px;
  border-right: 1px solid var(--faint);
}
</style>
