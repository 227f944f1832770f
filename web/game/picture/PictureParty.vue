<!-- A win. Each one in a row throws more confetti, and each tier brings something new. -->
<script setup lang="ts">
import { computed } from 'vue'
import { type Celebration, tierOf } from '../celebration.js'
import party from './party.svg'
import PictureFigure from './PictureFigure.vue'

const { celebration = { streak: 1, isBest: false } } = defineProps<{ celebration?: Celebration }>()

const COLOURS = ['scarf', 'gold', 'leaf', 'shirt', 'lost']
const SCRAPS = ['l7 3', 'q-5-3 0-6t0-6', 'v8m-4-4h8', 'l-3 6']
/** In radians. Turning by it spreads any number of scraps evenly. */
const GOLDEN_ANGLE = 2.4

const tier = computed(() => tierOf(celebration))
const confetti = computed(() =>
  Array.from({ length: Math.min(13 + 3 * celebration.streak, 60) }, (_, index) => {
    const [angle, reach] = [index * GOLDEN_ANGLE, 62 + 7 * Math.sqrt(index)]
    return `M${132 + reach * Math.cos(angle)} ${118 + 0.8 * reach * Math.sin(angle)}${SCRAPS[index % SCRAPS.length]}`
  }),
)
</script>

<template>
  <g class="party" transform="translate(-12)" :style="{ '--tier': tier }">
    <use v-if="tier >= 3" class="burst" :href="`${party}#rainbow`" />
    <path
      v-for="(d, index) in confetti"
      :key="index"
      class="confetti burst"
      :style="{
        stroke: `var(--${COLOURS[index % COLOURS.length]})`,
        animationDelay: `${index * 20}ms`,
      }"
      :d
    />
    <use v-if="tier >= 1" class="burst" :href="`${party}#bunting`" />
    <PictureFigure mood="happy">
      <use v-if="tier >= 2" :href="`${party}#balloons`" />
      <use v-if="celebration.isBest" :href="`${party}#crown`" />
    </PictureFigure>
  </g>
</template>

<style scoped>
.burst {
  transform-origin: 132px 120px;
  animation: burst 0.7s cubic-bezier(0.2, 1.4, 0.4, 1) backwards;
}

@keyframes burst {
  from {
    opacity: 0;
    scale: 0.2;
  }
}
</style>
