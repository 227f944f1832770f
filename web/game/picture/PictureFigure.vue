<script setup lang="ts">
import { armsOf, BODY, FACE } from './figure.js'
import type { Mood } from './mood.js'
import PictureFace from './PictureFace.vue'

defineProps<{ mood: Mood }>()
</script>

<template>
  <g class="figure" :class="mood">
    <path
      v-for="({ d, fill }, index) in [...BODY, ...armsOf(mood)]"
      :key="index"
      :class="{ waving: mood === 'calm' && index >= BODY.length + 2 }"
      :style="{ fill: fill && `var(--${fill.colour})` }"
      :d
    />
    <path class="cheeks" d="M117 109h.1M147 109h.1" />
    <PictureFace v-bind="FACE" :mood />
    <path class="drop" d="M160 82q-9 13 0 13t0-13" />
    <slot />
  </g>
</template>

<style scoped>
.cheeks {
  stroke: var(--scarf);
  stroke-width: 7;
  opacity: 0.45;
}

.drop {
  fill: var(--shirt);
  stroke: none;
}

:is(.calm, .wary, .happy) .drop {
  display: none;
}

/* The sweat becomes a tear. */
.sad .drop {
  translate: -17px 22px;
}

.waving {
  transform-origin: 143px 139px;
  animation: wave 0.3s ease-in-out 6 alternate;
}

.scared {
  animation: tremble 0.07s 30 alternate;
}

.happy {
  animation: jump 0.28s cubic-bezier(0.2, 0.7, 0.4, 1) calc(4 + 2 * var(--tier, 0)) alternate;
}

@keyframes wave {
  to {
    rotate: 24deg;
  }
}

@keyframes tremble {
  to {
    translate: 2px;
  }
}

@keyframes jump {
  to {
    translate: 0 -18px;
  }
}
</style>
