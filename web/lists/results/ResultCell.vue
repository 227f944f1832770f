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
      <p class="wrapping" v-if="answer.playedAs !== null">{{ t('lists.outcome.credited') }}</p>
      <p class="wrapping" v-if="outcomeOf(answer) === 'misspelt'">
        <strong>{{ t('lists.outcome.misspelt') }}</strong>
      </p>
      <p class="wrapping" v-if="answer.wrongLetters.length > 0" :lang="language" translate="no">
        {{ answer.wrongLetters.join(' ') }}
      </p>
      <p
        class="wrapping"
        v-for="word in answer.wrongWords"
        :key="word"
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
