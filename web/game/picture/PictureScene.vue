<!-- The picture in its landscape. It fills its parent, and `--picture-inset` keeps the drawing clear of what lies on top. -->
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
.frame,
.frame > div {
  position: absolute;
  inset: 0;
}

.frame {
  --fruit: var(--scarf);
  overflow: hidden;
  border: var(--pen) solid var(--line);
  border-radius: var(--corners);
}

.frame > div {
  padding: var(--picture-inset, 0.25rem);
}

svg {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}

.landscape {
  background: var(--sky);
  mask-image: var(--crayon-texture);
  transition: background-color 0.6s;
}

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

[data-theme='dark'] .day,
[data-theme='light'] .night,
.frame :deep(.ground) {
  display: none;
}

@media (forced-colors: active) {
  .landscape {
    display: none;
  }
}
</style>
