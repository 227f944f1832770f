<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import OutcomeMark from '../components/OutcomeMark.vue'
import { useResults } from './useResults.js'

const { standings, answers } = useResults()

const hasMisspelt = computed(() => standings.value.some(({ misspelt }) => misspelt > 0))
const hasCredited = computed(() =>
  standings.value.some(({ playerId }) =>
    [...answers.of(playerId).values()].some(({ playedAs }) => playedAs !== null),
  ),
)
</script>

<template>
  <p class="soft small">
    <OutcomeMark is-won aria-hidden="true">{{ t('lists.outcome.won') }}</OutcomeMark>
    <OutcomeMark :is-won="false" aria-hidden="true">{{ t('lists.outcome.lost') }}</OutcomeMark>
    <span>{{ t('lists.table.legend') }}</span>
    <span v-if="hasMisspelt">{{ t('lists.table.misspelt') }}</span>
    <span v-if="hasCredited">{{ t('lists.table.credited') }}</span>
  </p>
</template>

<style scoped>
p {
  display: flex;
  flex-wrap: wrap;
  gap: 0 0.9em;
  margin-top: -0.5rem;
}
</style>
