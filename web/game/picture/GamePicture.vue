<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Game } from '../game.js'
import { gallows } from './gallows.js'
import { type PictureName, strokesDrawn } from './picture.js'
import PictureFace from './PictureFace.vue'
import PictureWinner from './PictureWinner.vue'
import { GROUND, type Mood, MOON, SUN } from './scenery.js'
import { snowman } from './snowman.js'

const { name, game } = defineProps<{
  name: PictureName
  game: Pick<Game, 'status' | 'attemptsLeft' | 'maxAttempts'>
}>()

const picture = computed(() => (name === 'snowman' ? snowman : gallows))
const strokes = computed(() => picture.value.parts.flat())
const used = computed(() =>
  game.status === 'LOST' ? game.maxAttempts : game.maxAttempts - game.attemptsLeft,
)
const drawn = computed(() => strokesDrawn(picture.value, used.value, game.maxAttempts))
const drawnBefore = computed(() =>
  strokesDrawn(picture.value, Math.max(used.value - 1, 0), game.maxAttempts),
)
const undrawn = computed(() =>
  strokes.value
    .slice(drawn.value)
    .map(({ d }) => d)
    .join(''),
)
const hasFace = computed(() => strokes.value.indexOf(picture.value.face.head) < drawn.value)

const mood = computed((): Mood => {
  if (name === 'snowman') return 'calm'
  if (game.status === 'LOST') return 'beaten'
  if (game.attemptsLeft <= 1) return 'scared'
  return game.attemptsLeft <= 3 ? 'uneasy' : 'calm'
})

const label = computed(() =>
  game.status === 'WON'
    ? t('game.picture.winner')
    : t(`game.picture.drawn.${name}`, { drawn: drawn.value, count: strokes.value.length }),
)

/** The strokes of one miss follow each other, as a hand would draw them. */
const delayOf = (index: number): string =>
  `${(Math.max(index - drawnBefore.value, 0) / (drawn.value - drawnBefore.value || 1)) * 0.45}s`
</script>

<template>
  <svg class="picture" viewBox="0 8 240 226" role="img" :aria-label="label">
    <path class="ground" :d="GROUND" />
    <path class="sky sun" :d="SUN" />
    <path class="sky moon" :d="MOON" />
    <PictureWinner v-if="game.status === 'WON'" />
    <template v-else>
      <path class="guide" :d="undrawn" />
      <path
        v-for="({ d, isAccent }, index) in strokes.slice(0, drawn)"
        :key="d"
        class="stroke"
        :class="{ accent: isAccent }"
        :style="{ animationDelay: delayOf(index) }"
        :d
        pathLength="1"
      />
      <PictureFace v-if="hasFace" class="face" :x="picture.face.x" :y="picture.face.y" :mood />
    </template>
  </svg>
</template>

<style scoped>
.picture {
  display: block;
  fill: none;
  stroke: var(--ink);
  stroke-width: 2.8;
  stroke-linecap: round;
  stroke-linejoin: round;
  mask-image: var(--pen-texture);
}

.picture :deep(.accent),
.sky {
  stroke: var(--accent);
}

.ground,
.sky {
  stroke-width: 2;
}

[data-theme='dark'] .sun,
[data-theme='light'] .moon {
  display: none;
}

.guide {
  stroke: var(--line);
  stroke-width: 1.5;
  stroke-dasharray: 0.1 4.5;
  opacity: 0.75;
}

.stroke {
  stroke-dasharray: 1 2;
  animation: draw 0.3s ease-out backwards;
}

.face {
  animation: fade-in 0.3s 0.3s backwards;
}

@keyframes draw {
  from {
    stroke-dashoffset: 1.05;
  }
}

@keyframes fade-in {
  from {
    opacity: 0;
  }
}
</style>
