<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import OutcomeMark from '../components/OutcomeMark.vue'
import type { Standing } from './standings.js'
import type { Answers } from './useAnswers.js'

const { standings, answers } = defineProps<{ standings: Standing[]; answers: Answers }>()

const hasMisspelt = computed(() => standings.some(({ misspelt }) => misspelt > 0))
const hasCredited = computed(() =>
  standings.some(({ playerId }) =>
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
