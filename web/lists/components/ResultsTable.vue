<script setup lang="ts">
import { computed } from 'vue'
import { t, locale } from '../../locales/i18n.js'
import { isWon } from '../games.js'
import type { Standing } from '../standings.js'
import OutcomeMark from './OutcomeMark.vue'
import ResultCell from './ResultCell.vue'

const { standings, words } = defineProps<{
  standings: Standing[]
  words: string[]
  language: string
}>()

const columns = computed(() => words.join('\n'))

function tallyOf(word: string): string {
  const games = standings.flatMap(({ finished }) => finished.get(word) ?? [])
  return t('common.partOf', { part: games.filter(isWon).length, whole: games.length })
}
</script>

<template>
  <p class="soft small key">
    <OutcomeMark is-won aria-hidden="true">{{ t('lists.outcome.won') }}</OutcomeMark>
    <OutcomeMark :is-won="false" aria-hidden="true">{{ t('lists.outcome.lost') }}</OutcomeMark>
    <span>{{ t('lists.table.legend') }}</span>
  </p>
  <div class="sheet" role="region" :aria-label="t('lists.table.label')" tabindex="0">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('lists.table.player') }}</th>
          <th scope="col">{{ t('lists.table.guessed') }}</th>
          <th v-for="word in words" :key="word" scope="col" :lang="language">{{ word }}</th>
        </tr>
      </thead>
      <tbody>
        <!-- A guess that ends no game redraws no row. -->
        <tr
          v-for="{ playerId, name, wins, finished } in standings"
          :key="playerId"
          v-memo="[name, finished.size, columns, locale]"
        >
          <th scope="row">
            <span dir="auto">{{ name }}</span>
          </th>
          <td class="total">{{ t('common.partOf', { part: wins, whole: finished.size }) }}</td>
          <ResultCell v-for="word in words" :key="word" :game="finished.get(word)" />
        </tr>
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{{ t('lists.table.guessedBy') }}</th>
          <td />
          <td v-for="word in words" :key="word">{{ tallyOf(word) }}</td>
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

.sheet .table :is(th, td) {
  padding: 0.35rem 0.5rem;
  text-align: center;
}

thead,
tfoot,
.sheet .table tr > :first-child {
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

.sheet .table tr > :first-child {
  left: 0;
  width: 1px;
  border-right: 1px solid var(--faint);
  text-align: start;
}

tbody span {
  display: block;
  width: max-content;
  max-width: min(9rem, 26vw);
  white-space: normal;
  overflow-wrap: anywhere;
}

.table .total {
  width: 1px;
  font-weight: 650;
}
</style>
