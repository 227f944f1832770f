<script setup lang="ts">
import { computed, ref } from 'vue'
import type { ReviewFragment } from '../graphql/generated/operations.js'
import { type Game, isReviewable } from '../lib/game.js'
import AppDialog from './AppDialog.vue'
import AppIcon from './AppIcon.vue'
import ReviewChart from './ReviewChart.vue'

const { game } = defineProps<{ game: Game; review: ReviewFragment | null | undefined }>()
defineSlots<{ default?: () => unknown; actions?: () => unknown }>()

const isReviewing = ref(false)

const verdict = computed(() => {
  if (game.status === 'ABANDONED') return 'Left unfinished'
  if (game.status === 'LOST') return 'Not this time'
  if (game.attemptsLeft === game.maxAttempts) return 'Flawless!'
  return game.attemptsLeft === 1 ? 'Phew, just in time!' : 'Well guessed!'
})
</script>

<template>
  <section class="result panel" aria-label="Result">
    <h2>{{ verdict }}</h2>
    <p v-if="game.definition" class="definition">
      <dfn :lang="game.wordList.language">{{ game.word }}</dfn>: {{ game.definition }}
    </p>
    <slot />
    <div class="row">
      <slot name="actions" />
      <button v-if="isReviewable(game)" class="button" @click="isReviewing = true">
        <AppIcon name="stats" />Review
      </button>
    </div>
    <AppDialog v-if="isReviewing" title="How the game went" @close="isReviewing = false">
      <ReviewChart v-if="review" :review :language="game.wordList.language" />
      <p v-else-if="review === null">There is no review, as this game’s word list has changed.</p>
      <p v-else>Working it out…</p>
    </AppDialog>
  </section>
</template>

<style scoped>
.result {
  container-type: inline-size;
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

.result > h2 {
  font-size: clamp(1.3rem, 4.4dvh, 2.1rem);
}

.definition {
  font-size: clamp(0.875rem, 2.4dvh, 1.1rem);
  line-height: 1.35;
  overflow-wrap: anywhere;
  text-wrap: balance;
}

dfn {
  font-style: normal;
  font-weight: 650;
  color: var(--accent);
}

.row {
  justify-content: center;
  gap: 0.5rem;
  margin-top: 0.2rem;
}

/* Three buttons on one line. */
@container (width < 24rem) {
  .row:has(> :nth-child(3)) > :deep(.button) {
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
}
</style>
