<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import { t } from '../../locales/i18n.js'
import TableSheet from '../../ui/TableSheet.vue'
import AnswerGrid from './AnswerGrid.vue'
import ResultsKey from './ResultsKey.vue'
import type { WordTally } from './standings.js'
import { useResults } from './useResults.js'

const WORDS_A_PAGE = 25

const { tallies, answers } = useResults()
const chosenPage = ref(0)
const pages = computed(() =>
  Array.from({ length: Math.ceil(tallies.value.length / WORDS_A_PAGE) }, (_, index) =>
    tallies.value.slice(index * WORDS_A_PAGE, (index + 1) * WORDS_A_PAGE),
  ),
)
const shown = computed(() => pages.value[chosenPage.value] ?? pages.value.at(-1) ?? [])

const rangeOf = (page: WordTally[]): string =>
  t('lists.table.range', { first: page[0]?.spelling ?? '', last: page.at(-1)?.spelling ?? '' })

watchEffect(() => shown.value.forEach(({ word }) => void answers.need({ word })))
</script>

<template>
  <ResultsKey />
  <label v-if="pages.length > 1" class="field">
    {{ t('lists.table.pages') }}
    <select v-model="chosenPage" class="input">
      <option v-for="(page, index) in pages" :key="index" :value="index">
        {{ rangeOf(page) }}
      </option>
    </select>
  </label>
  <TableSheet :label="t('lists.table.label')">
    <AnswerGrid :tallies="shown" />
  </TableSheet>
</template>

<style scoped>
.field {
  max-width: 24rem;
}
</style>
