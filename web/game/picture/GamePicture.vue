<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Celebration } from '../celebration.js'
import { gallows } from './gallows.js'
import { type Drawable, moodOf } from './mood.js'
import { type PictureName, strokesDrawn } from './picture.js'
import PictureFace from './PictureFace.vue'
import PictureFigure from './PictureFigure.vue'
import PictureParty from './PictureParty.vue'
import { snowman } from './snowman.js'

const { name, game } = defineProps<{
  name: PictureName
  game: Drawable
  celebration?: Celebration
}>()

const picture = computed(() => (name === 'snowman' ? snowman : gallows))
const strokes = computed(() => picture.value.parts.flat())
const used = computed(() =>
  game.status === 'LOST' ? game.maxAttempts : game.maxAttempts - game.attemptsLeft,
)
const count = computed(() => strokesDrawn(picture.value, used.value, game.maxAttempts))
const countBefore = computed(() =>
  strokesDrawn(picture.value, Math.max(used.value - 1, 0), game.maxAttempts),
)
const drawn = computed(() => strokes.value.slice(0, count.value))
const fills = computed(() => drawn.value.flatMap(({ fill }) => fill ?? []))
const isAside = computed(() => drawn.value.includes(picture.value.middle))

/** What further misses will draw, as far as the figure leaves room for it. */
const guide = computed(() =>
  strokes.value
    .slice(count.value, isAside.value ? undefined : strokes.value.indexOf(picture.value.middle))
    .map(({ d }) => d)
    .join(''),
)

const mood = computed(() => moodOf(game))
const reaction = computed(() => {
  const guess = game.guesses?.at(-1)
  return guess && (guess.isHit ? 'hop' : 'flinch')
})

const label = computed(() =>
  game.status === 'WON'
    ? t('game.picture.winner')
    : t(`game.picture.drawn.${name}`, { drawn: count.value, count: strokes.value.length }),
)

/** The strokes of one miss follow each other, as a hand would draw them. */
const delayOf = (index: number): string =>
  `${(Math.max(index - countBefore.value, 0) / (count.value - countBefore.value || 1)) * 0.45}s`
</script>

<template>
  <svg
    class="picture"
    viewBox="0 8 240 216"
    preserveAspectRatio="xMidYMax"
    role="img"
    :aria-label="label"
  >
    <path class="ground" d="M6 218C50 214 90 220 130 217S200 215 234 218" />
    <PictureParty v-if="game.status === 'WON'" :celebration />
    <template v-else>
      <path v-if="count > 0" class="guide" :d="guide" />
      <path
        v-for="{ d, colour } in fills"
        :key="d"
        class="late"
        stroke="none"
        :style="{ fill: `var(--${colour})` }"
        :d
      />
      <path
        v-for="({ d }, index) in drawn"
        :key="index"
        class="stroke"
        :style="{ animationDelay: delayOf(index) }"
        :d
        pathLength="1"
      />
      <PictureFace
        v-if="drawn.includes(picture.face.head)"
        class="late"
        :x="picture.face.x"
        :y="picture.face.y"
        :mood="name === 'snowman' ? 'calm' : mood"
      />
      <g class="place" :class="{ aside: isAside, watching: count > 0 }">
        <!-- The key starts the movement again at each guess. -->
        <g :key="game.guesses?.length" :class="reaction"><PictureFigure :mood /></g>
      </g>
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

.ground {
  stroke: var(--leaf);
}

.guide {
  stroke: var(--soft);
  stroke-width: 1.5;
  stroke-dasharray: 0.1 4.5;
}

.stroke {
  stroke-dasharray: 1 2;
  animation: draw 0.3s ease-out backwards;
}

.late {
  animation: fade-in 0.3s 0.3s backwards;
}

.place,
.flinch {
  transform-origin: 132px 217px;
}

.place {
  transform: translateX(-12px);
  transition: transform 0.4s;
}

.watching {
  transform: translateX(20px);
}

.aside {
  transform: translateX(79px) scale(0.66);
}

.hop {
  animation: hop 0.16s ease-out 2 alternate;
}

.flinch {
  animation: flinch 0.14s ease-out 2 alternate;
}

@keyframes hop {
  to {
    translate: 0 -14px;
  }
}

@keyframes flinch {
  to {
    transform: rotate(7deg) scaleY(0.9);
  }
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
