<script setup lang="ts">
import type { Pupil } from '../../classes/school-class.js'
import { t } from '../../locales/i18n.js'
import type { MissedWord } from './progress.js'

const { pupils = [] } = defineProps<{
  word: Pick<MissedWord, 'missedBy' | 'practisedBy' | 'learntBy'>
  /** Those to name. A word that was read for one pupil needs none. */
  pupils?: Pupil[]
}>()

const STATES = { missed: 'missedBy', practising: 'practisedBy', learnt: 'learntBy' } as const

const namesOf = (ids: string[]): string =>
  pupils
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => name)
    .join(' · ')
</script>

<template>
  <template v-for="(field, state) in STATES" :key="state">
    <p v-if="word[field].length > 0">
      <strong :class="state">{{ t(`practice.states.${state}`) }}</strong>
      {{ namesOf(word[field]) }}
    </p>
  </template>
</template>

<style scoped>
strong {
  margin-right: 0.4em;
}

.missed {
  color: var(--lost);
}

.practising {
  color: var(--hit);
}

.learnt {
  color: var(--win);
}
</style>
