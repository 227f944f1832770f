<script setup lang="ts">
import { computed } from 'vue'
import type { ReviewFragment } from '../../graphql/generated/operations.js'
import { formatChance, formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import MissComparison from './MissComparison.vue'
import ReviewGuess from './ReviewGuess.vue'

const { review } = defineProps<{ review: ReviewFragment; language: string; isEvil?: boolean }>()

const misses = computed(() => review.steps.filter(({ guess }) => !guess.isHit).length)

// Once one word is left, every further row would say the same.
const folded = computed(() => {
  const run = review.steps.filter(({ candidates }) => candidates === 1)
  return run.length > 1 ? run : []
})
const rows = computed(() => review.steps.filter((step) => !folded.value.includes(step)))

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
      <thead v-if="rows.length > 0">
        <tr>
          <th scope="col">{{ t('game.review.guess') }}</th>
          <th scope="col" class="wide">{{ t('game.review.candidates') }}</th>
          <th scope="col">{{ t('game.review.chance') }}</th>
          <th scope="col">{{ t('game.review.bestLetter') }}</th>
        </tr>
      </thead>
      <tbody v-for="step in rows" :key="step.guess.text" :class="{ hit: step.guess.isHit }">
        <!-- A whole word needs a line of its own. -->
        <tr v-if="step.guess.kind === 'WORD'" class="whole">
          <th scope="rowgroup" colspan="4"><ReviewGuess :guess="step.guess" :language /></th>
        </tr>
        <tr>
          <td v-if="step.guess.kind === 'WORD'" />
          <th v-else scope="row"><ReviewGuess :guess="step.guess" :language /></th>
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
      <tbody v-if="folded.length > 0">
        <tr>
          <td colspan="4">
            {{ t('game.review.onlyOneWord') }}
            <span class="pair folded">
              <ReviewGuess v-for="{ guess } in folded" :key="guess.text" :guess :language />
            </span>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="rows.some(isBest)" class="pair soft small" aria-hidden="true">
      <AppIcon class="star" name="star" /> {{ t('game.review.starLegend') }}
    </p>
  </template>
</template>

<style scoped>
table {
  font-size: clamp(12px, 3.7vw, 0.85rem);
  line-height: 1.25;
}

.table :is(th, td) {
  padding-block: 0.3rem;
}

.table thead th {
  font-size: 1em;
}

.wide {
  width: 42%;
}

.pair {
  display: flex;
  align-items: center;
  gap: 0.3em;
}

.pair > strong {
  font-size: 1rem;
}

.folded {
  flex-wrap: wrap;
  margin-block: 0.4rem;
}

.table .whole th {
  padding-bottom: 0;
  border: 0;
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
  background: var(--hit);
}

.pair .star {
  color: var(--win);
  fill: var(--gold);
  font-size: 0.75rem;
}
</style>
