<script setup lang="ts">
import { RouterLink } from 'vue-router'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { MyWordsLink } from '../../practice/on-demand.js'
import PracticeOffer from '../../practice/PracticeOffer.vue'
import { vFocus } from '../../ui/focus.js'
import RichText from '../../ui/RichText.vue'
import OutcomeMark from '../components/OutcomeMark.vue'
import { mistakesIn, outcomeOf } from '../results/standings.js'
import type { Summary } from './useListGame.js'

defineProps<{
  list: ListLabelFragment
  name: string
  summary: Summary
  isPupil: boolean
  mayHandOver: boolean
  guestId?: string
}>()
defineEmits<{ nextPlayer: [] }>()
</script>

<template>
  <div class="page narrow">
    <div class="stack verdict">
      <p class="soft">{{ list.name }}</p>
      <h1 v-focus>
        <RichText
          text="lists.summary.heading"
          :values="{ name, wins: summary.wins, count: summary.played }"
        />
      </h1>
      <div class="row centred">
        <PracticeOffer class="button primary" :list-id="guestId && list.id" :guest-id />
        <MyWordsLink
          v-if="summary.answers.length >= summary.played"
          :list-id="guestId && list.id"
        />
      </div>
      <div v-if="isPupil" class="row centred">
        <RouterLink class="button primary" to="/pupil">{{ t('lists.summary.home') }}</RouterLink>
        <button class="button" @click="$emit('nextPlayer')">
          {{ t('lists.summary.nextPlayer') }}
        </button>
      </div>
      <div v-else-if="mayHandOver" class="row centred">
        <button class="button primary" @click="$emit('nextPlayer')">
          {{ t('lists.summary.nextPlayer') }}
        </button>
        <RouterLink class="button" to="/lists">{{ t('lists.summary.share') }}</RouterLink>
      </div>
      <div v-else class="row centred">
        <RouterLink class="button primary" to="/lists">{{ t('lists.summary.home') }}</RouterLink>
      </div>
    </div>

    <table v-if="summary.answers.length > 0" class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('lists.table.word') }}</th>
          <th scope="col" class="misses">{{ t('lists.table.misses') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="answer in summary.answers" :key="answer.word">
          <th scope="row">
            <OutcomeMark :is-won="answer.isWon">
              <span :lang="list.language" translate="no">{{ answer.spelling }}</span>
              <span v-if="answer.isWon && outcomeOf(answer) !== 'won'" class="soft small">{{
                t(`lists.outcome.${outcomeOf(answer)}`)
              }}</span>
            </OutcomeMark>
          </th>
          <td class="misses">{{ mistakesIn(answer).length }}</td>
        </tr>
      </tbody>
    </table>
    <p v-if="summary.answers.length < summary.played" class="soft small verdict">
      {{ t('lists.summary.hidden') }}
    </p>
  </div>
</template>

<style scoped>
.page {
  overflow-wrap: anywhere;
}

.verdict {
  gap: 0.25rem;
  text-align: center;
}

.page h1 {
  font-size: 1.3rem;
}

h1 :deep(strong) {
  display: block;
  font-size: clamp(2rem, 10vw, 2.8rem);
  color: var(--win);
}

.row {
  margin-top: 0.9rem;
}

.mark {
  gap: 0.6em;
}

.table .misses {
  text-align: end;
  white-space: nowrap;
}
</style>
