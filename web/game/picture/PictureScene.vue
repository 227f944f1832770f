<!-- The picture in its landscape. -->
<script setup lang="ts">
import type { Celebration } from '../celebration.js'
import GamePicture from './GamePicture.vue'
import landscape from './landscape.svg'
import { type Drawable, moodOf } from './mood.js'
import type { PictureName } from './picture.js'

defineProps<{ name: PictureName; game: Drawable; celebration?: Celebration }>()
</script>

<template>
  <div class="frame" :class="[name, moodOf(game)]">
    <div class="landscape">
      <svg viewBox="0 8 240 216" preserveAspectRatio="xMidYMax" aria-hidden="true">
        <use
          v-for="part in ['day', 'night', 'land']"
          :key="part"
          :class="part"
          :href="`${landscape}#${part}`"
        />
      </svg>
    </div>
    <div><GamePicture :name :game :celebration /></div>
  </div>
</template>

<style scoped>
@import './frame.css';

.snowman {
  --grass: var(--snow);
  --hill: var(--cloud);
  --leaf: var(--shirt);
  --fruit: var(--cloud);
}

.scared {
  --sky: var(--miss-wash);
}

.sad {
  --sky: var(--lost-wash);
}

[data-theme='light'] .happy {
  --sky: var(--win-wash);
}

.frame :deep(.ground) {
  display: none;
}

@media (forced-colors: active) {
  .landscape {
    display: none;
  }
}
</style>
