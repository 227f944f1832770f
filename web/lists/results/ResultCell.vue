<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import OutcomeMark from '../components/OutcomeMark.vue'
import { type Answer, mistakesIn, outcomeOf } from './standings.js'

defineProps<{ answer: Answer | undefined; language: string }>()
</script>

<template>
  <td :class="answer && outcomeOf(answer)">
    <template v-if="answer">
      <OutcomeMark :is-won="answer.isWon">
        {{ mistakesIn(answer).length }}
        <small v-if="answer.hints > 0">{{
          t('lists.results.hints', { count: answer.hints })
        }}</small>
      </OutcomeMark>
      <p v-if="answer.playedAs !== null" class="wrapping">{{ t('lists.outcome.credited') }}</p>
      <p v-if="outcomeOf(answer) === 'misspelt'" class="wrapping">
        <strong>{{ t('lists.outcome.misspelt') }}</strong>
      </p>
      <p v-if="answer.wrongLetters.length > 0" class="wrapping" :lang="language" translate="no">
        {{ answer.wrongLetters.join(' ') }}
      </p>
      <p
        v-for="word in answer.wrongWords"
        :key="word"
        class="wrapping"
        :lang="language"
        translate="no"
      >
        <q>{{ word }}</q>
      </p>
    </template>
  </td>
</template>

<style scoped>
.lost {
  background: var(--lost-wash);
}

.misspelt {
  background: var(--miss-wash);
}

td {
  text-align: center;
}

p {
  font-size: 0.85rem;
  line-height: 1.3;
  color: var(--miss);
  overflow-wrap: normal;
}
</style>
