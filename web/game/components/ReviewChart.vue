<script setup lang="ts">
import { computed } from 'vue'
import type { ReviewFragment } from '../../graphql/generated/operations.js'
import { formatChance, formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import MissComparison from './MissComparison.vue'

const { review } = defineProps<{ review: ReviewFragment; language: string; isEvil?: boolean }>()

const misses = computed(() => review.steps.filter(({ guess }) => !guess.isHit).length)

// On a straight scale, every bar after the first few would be too short to see.
const barOf = (candidates: number): string =>
  `${(100 * Math.log1p(candidates)) / Math.log1p(review.steps[0]?.candidates ?? 1)}%`

const isBest = ({ guess, hitChance, bestChance }: ReviewFragment['steps'][number]): boolean =>
  guess.kind === 'LETTER' && hitChance === bestChance
</script>

<template>
  <MissComparison :misses :solver-misses="review.solverMisses" />
  <p class="soft small">{{ t(isEvil ? 'game.review.robotRuleEvil' : 'game.review.robotRule') }}</p>
  <template v-if="review.steps.length > 0">
    <table class="table">
      <thead>
        <tr>
          <th scope="col">{{ t('game.review.guess') }}</th>
          <th scope="col" class="wide">{{ t('game.review.candidates') }}</th>
          <th scope="col">{{ t('game.review.chance') }}</th>
          <th scope="col">{{ t('game.review.bestLetter') }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="step in review.steps" :key="step.guess.text" :class="{ hit: step.guess.isHit }">
          <th scope="row">
            <span class="pair">
              <AppIcon class="mark" :name="step.guess.isHit ? 'check' : 'close'" />
              <strong class="guess" :class="step.guess.kind" :lang="language" translate="no">{{
                step.guess.text
              }}</strong>
              <span class="visually-hidden">{{
                step.guess.isHit ? t('game.review.hit') : t('game.review.miss')
              }}</span>
            </span>
          </th>
          <td>
            <span class="bar" :style="{ width: barOf(step.candidates) }">
              {{ formatNumber(step.candidates) }}
            </span>
          </td>
          <td>
            {{ step.hitChance === null ? t('game.review.hint') : formatChance(step.hitChance) }}
          </td>
          <td>
            <span class="pair">
              <strong :lang="language" translate="no">{{ step.bestLetter }}</strong>
              {{ formatChance(step.bestChance) }}
              <template v-if="isBest(step)">
                <AppIcon class="star" name="star" />
                <span class="visually-hidden">{{ t('game.review.wasBest') }}</span>
              </template>
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="review.steps.some(isBest)" class="pair soft small" aria-hidden="true">
      <AppIcon class="star" name="star" /> {{ t('game.review.starLegend') }}
    </p>
  </template>
</template>

<style scoped>
table {
  font-size: min(0.85rem, 3.7vw);
  line-height: 1.25;
}

.table :is(th, td) {
  padding-block: 0.3rem;
}

.table thead th {
  font-size: 0.95em;
}

.wide {
  width: 42%;
}

.pair {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

.pair > strong:not(.WORD) {
  font-size: 1rem;
}

.guess {
  max-width: clamp(2.2rem, 30vw - 3.8rem, 8rem);
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.bar {
  display: block;
  min-width: fit-content;
  padding: 0.15rem 0.35rem;
  border-radius: 0.35rem;
  background: var(--faint);
}

.hit .bar {
  color: var(--on-accent);
  background: var(--accent);
}

.hit .mark,
.star {
  color: var(--accent);
}

.pair .star {
  fill: currentColor;
  font-size: 0.75rem;
}
</style>
