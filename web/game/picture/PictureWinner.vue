<script setup lang="ts">
import PictureFace from './PictureFace.vue'
import { CONFETTI, WINNER } from './scenery.js'
</script>

<template>
  <g transform="translate(-12)">
    <g class="winner">
      <path v-for="{ d, isAccent } in WINNER.strokes" :key="d" :class="{ accent: isAccent }" :d />
      <PictureFace v-bind="WINNER.face" mood="happy" />
    </g>
    <path
      v-for="(d, index) in CONFETTI"
      :key="d"
      class="confetti"
      :class="{ accent: index % 3 > 0 }"
      :style="{ animationDelay: `${(index % 4) * 70}ms` }"
      :d
    />
  </g>
</template>

<style scoped>
.winner {
  animation: jump 0.28s cubic-bezier(0.2, 0.7, 0.4, 1) 6 alternate;
}

.confetti {
  stroke-width: 2.6;
  transform-origin: 132px 120px;
  animation: burst 0.7s cubic-bezier(0.2, 1.4, 0.4, 1) backwards;
}

@keyframes jump {
  to {
    translate: 0 -18px;
  }
}

@keyframes burst {
  from {
    opacity: 0;
    scale: 0.2;
    rotate: -25deg;
  }
}
</style>
