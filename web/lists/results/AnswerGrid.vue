<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import ResultsRow from './ResultsRow.vue'
import type { WordTally } from './standings.js'
import { useResults } from './useResults.js'

/** A column for each. */
const { tallies } = defineProps<{ tallies: WordTally[] }>()

const { standings, answers, language } = useResults()
const words = computed(() => tallies.map(({ word }) => word))
</script>

<template>
  <table class="table matrix">
    <thead>
      <tr>
        <th scope="col">{{ t('lists.table.player') }}</th>
        <th scope="col">{{ t('lists.table.guessed') }}</th>
        <th
          v-for="{ word, spelling } in tallies"
          :key="word"
          scope="col"
          :lang="language"
          translate="no"
        >
          <span class="wrapping">{{ spelling }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <ResultsRow
        v-for="{ playerId, label, wins, misspelt, progress } in standings"
        :key="playerId"
        :label
        :wins
        :misspelt
        :played="progress"
        :answers="answers.of(playerId)"
        :words
        :language
      />
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{{ t('lists.table.guessedBy') }}</th>
        <td />
        <td v-for="{ word, wins, played } in tallies" :key="word">
          {{ t('common.partOf', { part: wins, whole: played }) }}
        </td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
.table thead th,
.table tfoot :is(th, td) {
  font-weight: 650;
  color: var(--ink);
  border-bottom-color: var(--line);
}
</style>
