<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import SpeakButton from '../../ui/SpeakButton.vue'
import type { Celebration } from '../celebration.js'
import type { Game } from '../game.js'
import { KINDS } from '../kinds.js'
import ReviewDialog from './ReviewDialog.vue'

const { game, celebration } = defineProps<{ game: Game; celebration?: Celebration }>()
defineSlots<{ default?: () => unknown; actions?: () => unknown }>()

const isReviewing = ref(false)

const MOST_STARS = 10
// The daily word's page gives its own streak, and a climb its height.
const streak = computed(() =>
  ['DAILY', 'CLIMB'].includes(game.kind) ? 0 : (celebration?.streak ?? 0),
)

const verdict = computed(() => {
  if (game.status === 'ABANDONED') return t('game.result.abandoned')
  if (game.status === 'LOST') return t('game.result.lost')
  if (game.attemptsLeft === game.maxAttempts) return t('game.result.flawless')
  return game.attemptsLeft === 1 ? t('game.result.close') : t('game.result.won')
})
</script>

<template>
  <section class="result panel" :class="game.status" :aria-label="t('game.result.label')">
    <div class="verdict">
      <h2>{{ verdict }}</h2>
      <SpeakButton v-if="game.spelling" :word="game.spelling" :language="game.wordList.language" />
    </div>
    <p v-if="game.definition" class="definition" :lang="game.wordList.language">
      {{ game.definition }}
    </p>
    <p v-if="streak > 1" class="streak">
      <span class="stars"
        ><AppIcon
          v-for="star in Math.min(streak, MOST_STARS)"
          :key="star"
          name="star"
          :style="{ '--index': star }"
      /></span>
      {{ t('game.streak', { count: streak }) }}
      <strong v-if="celebration?.isBest">{{ t('game.result.newBest') }}</strong>
    </p>
    <slot />
    <div class="row centred">
      <slot name="actions" />
      <button
        v-if="game.word !== null && KINDS[game.kind].hasReview"
        class="button"
        @click="isReviewing = true"
      >
        <AppIcon name="stats" />{{ t('game.review.open') }}
      </button>
    </div>
    <ReviewDialog v-if="isReviewing" :game @close="isReviewing = false" />
  </section>
</template>

<style scoped>
.result {
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: space-evenly;
  gap: 0.4rem;
  margin-bottom: 0.4rem;
  padding: clamp(0.4rem, 10dvh - 3.5rem, 2rem) clamp(0.5rem, 2vw, 1.5rem);
  text-align: center;
  animation: appear 0.3s;
}

.verdict {
  display: flex;
  align-items: center;
}

/* It takes no height from the rest of a small screen. */
.verdict > .button {
  margin-block: -0.6rem;
}

.verdict > h2 {
  font-size: clamp(1.3rem, 4.4dvh, 2.1rem);
}

.definition {
  font-size: clamp(0.875rem, 2.4dvh, 1.1rem);
  line-height: 1.35;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

.WON {
  border-color: var(--gold);
  background: var(--win-wash);
}

.WON .verdict > h2,
.streak {
  color: var(--win);
}

.LOST {
  border-color: var(--lost);
  border-style: dotted;
  background: var(--lost-wash);
}

.LOST .verdict > h2 {
  color: var(--lost);
}

.streak,
.stars {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
}

.streak {
  gap: 0.1rem 0.5rem;
  font-size: clamp(0.875rem, 2.3dvh, 1.1rem);
  font-weight: 550;
}

.stars > .icon {
  fill: var(--gold);
  stroke-width: 1.5;
  animation: pop 0.35s calc(var(--index) * 90ms) cubic-bezier(0.3, 1.8, 0.5, 1) backwards;
}

.streak strong {
  padding-inline: 0.5em;
  border-radius: var(--corners);
  color: var(--on-accent);
  background: var(--win);
  rotate: -2deg;
  animation: pop 0.4s 0.9s cubic-bezier(0.3, 1.8, 0.5, 1) backwards;
}

@keyframes pop {
  from {
    scale: 0;
  }
}

.row {
  gap: 0.5rem;
  margin-top: 0.2rem;
}

/* Three buttons on one line. */
@media (width < 27rem), (orientation: landscape) and (width < 54rem) {
  .row:has(> :nth-child(3)) > :deep(.button) {
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
}
</style>
