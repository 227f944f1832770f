<script setup lang="ts">
import { type Ledge, placeOf } from './mountain.js'

defineProps<{ ledge: Ledge; isReached: boolean }>()

const SCENERY: Record<Ledge['zone'], string> = {
  meadow: 'M0 22l-3-7m7 7v-9m4 9l3-7M58 20l-2-6m6 6l2-7',
  forest: 'M0 27v-5h-11l8-9h-5l8-12 8 12h-5l8 9H0M52 27v-4h-8l8-15 8 15h-8',
  rock: 'M-8 24l4-10 11-3 8 7 1 6ZM48 12l9 5-3 6 10 2',
  snow: 'M0 10v12m-5-9l10 6m0-6l-10 6M44 22q10-9 22 0',
}
</script>

<template>
  <g :class="ledge.zone" :style="{ transform: placeOf(ledge.height) }">
    <path class="layer" :d="ledge.layer" />
    <path :d="ledge.edge" />
    <path class="scenery" :transform="`translate(${ledge.sceneryAt})`" :d="SCENERY[ledge.zone]" />
    <template v-if="ledge.height > 0">
      <path
        v-if="isReached"
        class="star"
        d="M26 9l2.4 5 5.4.6-4 3.7 1.1 5.4-4.9-2.7-4.9 2.7 1.1-5.4-4-3.7 5.4-.6Z"
      />
      <text x="-1" y="24">{{ ledge.height }}</text>
    </template>
  </g>
</template>

<style scoped>
.meadow {
  --ground: var(--grass);
}

.forest {
  --ground: var(--hill);
}

.rock {
  --ground: var(--faint);
}

.snow {
  --ground: var(--snow);
}

.layer {
  fill: var(--ground);
  stroke: var(--line);
  stroke-opacity: 0.45;
  stroke-width: 1;
}

.scenery {
  stroke: var(--line);
  stroke-width: 1.6;
}

:is(.meadow, .forest) .scenery {
  stroke: var(--leaf);
}

.forest .scenery {
  fill: var(--grass);
}

.star {
  fill: var(--gold);
  stroke: var(--win);
  stroke-width: 1;
}

text {
  font-size: 22px;
  font-weight: 650;
  text-anchor: middle;
  fill: var(--ink);
  stroke: none;
}
</style>
