<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import AppIcon from '../../ui/AppIcon.vue'
import RichText from '../../ui/RichText.vue'
import type { Game } from '../game.js'
import { KINDS } from '../kinds.js'
import ReviewDialog from './ReviewDialog.vue'

const { game } = defineProps<{ game: Game }>()
defineSlots<{ default?: () => unknown; actions?: () => unknown }>()

const isReviewing = ref(false)

const verdict = computed(() => {
  if (game.status === 'ABANDONED') return t('game.result.abandoned')
  if (game.status === 'LOST') return t('game.result.lost')
  if (game.attemptsLeft === game.maxAttempts) return t('game.result.flawless')
  return game.attemptsLeft === 1 ? t('game.result.close') : t('game.result.won')
})
</script>

<template>
  <section class="result panel" :aria-label="t('game.result.label')">
    <h2>{{ verdict }}</h2>
    <p v-if="game.spelling && game.definition" class="definition">
      <RichText
        text="game.result.definition"
        :values="{
          word: game.spelling,
          definition: inLanguage(game.definition, game.wordList.language),
        }"
        ><template #dfn="{ text }"
          ><dfn :lang="game.wordList.language" translate="no">{{ text }}</dfn></template
        ></RichText
      >
    </p>
    <slot />
    <div class="row">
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
@media (width < 27rem), (orientation: landscape) and (width < 54rem) {
  .row:has(> :nth-child(3)) > :deep(.button) {
    padding-inline: 0.5rem;
    font-size: 0.85rem;
  }
}
</style>
