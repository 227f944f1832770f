<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { t } from '../../locales/i18n.js'
import OutcomeMark from '../components/OutcomeMark.vue'
import ResultsRow from './ResultsRow.vue'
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
const words = computed(() => shown.value.map(({ word }) => word))

const rangeOf = (page: WordTally[]): string =>
  t('lists.table.range', { first: page[0]?.spelling ?? '', last: page.at(-1)?.spelling ?? '' })

watchEffect(() => words.value.forEach((word) => answers.need({ word })))
</script>

<template>
  <p class="soft small key">
    <OutcomeMark is-won aria-hidden="true">{{ t('lists.outcome.won') }}</OutcomeMark>
    <OutcomeMark :is-won="false" aria-hidden="true">{{ t('lists.outcome.lost') }}</OutcomeMark>
    <span>{{ t('lists.table.legend') }}</span>
  </p>
  <label v-if="pages.length > 1" class="field">
    {{ t('lists.table.pages') }}
    <select v-model="chosenPage" class="input">
      <option v-for="(page, index) in pages" :key="index" :value="index">
        {{ rangeOf(page) }}
      </option>
    </select>
  </label>
  <div class="sheet" role="region" :aria-label="t('lists.table.label')" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('lists.table.player') }}</th>
          <th scope="col">{{ t('lists.table.guessed') }}</th>
          <th
            v-for="{ word, spelling } in shown"
            :key="word"
            scope="col"
            :lang="language"
            translate="no"
          >
            <span>{{ spelling }}</span>
          </th>
        </tr>
      </thead>
      <tbody>
        <ResultsRow
          v-for="{ playerId, label, wins, played } in standings"
          :key="playerId"
          :label
          :wins
          :played
          :answers="answers.of(playerId)"
          :words
          :language
        />
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{{ t('lists.table.guessedBy') }}</th>
          <td />
          <td v-for="{ word, wins, played } in shown" :key="word">
            {{ t('common.partOf', { part: wins, whole: played }) }}
          </td>
        </tr>
      </tfoot>
    </table>
  </div>
</template>

<style scoped>
.key {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
  margin-top: -0.5rem;
}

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

.table {
  /* Collapsed borders would scroll away from the cells that stick. */
  border-collapse: separate;
  border-spacing: 0;
  white-space: nowrap;
}

.sheet .table :deep(:is(th, td)) {
  padding: 0.35rem 0.5rem;
  text-align: center;
}

thead,
tfoot,
.sheet .table :deep(tr > :first-child) {
  position: sticky;
  background: var(--raised);
}

thead,
tfoot {
  inset-block: 0;
  z-index: 1;
}

.sheet .table thead th,
.sheet .table tfoot :is(th, td) {
  padding-block: 0.55rem;
  font-size: 0.85rem;
  font-weight: 650;
  color: var(--ink);
  border-bottom-color: var(--line);
}

.sheet .table tfoot :is(th, td) {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}

.sheet .table :deep(tr > :first-child) {
  left: 0;
  width: 1px;
  border-right: 1px solid var(--faint);
  text-align: start;
}

thead span {
  display: block;
  width: max-content;
  max-width: 9rem;
  margin-inline: auto;
  white-space: normal;
  overflow-wrap: anywhere;
}
</style>
