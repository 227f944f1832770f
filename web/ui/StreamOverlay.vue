<!-- What lies over a stream's video. A `label` within it can be read over any picture. -->
<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { useSize } from './useSize.js'

// Nobody can scroll a stream, so a long phrase or clue makes everything smaller.
const content = useSize(useTemplateRef<HTMLElement>('overlay'))
const frame = useWindowSize()
const scale = computed(() => Math.min(1, frame.height.value / content.height))
</script>

<template>
  <div ref="overlay" class="stream" :style="{ scale }"><slot /></div>
</template>

<style scoped>
.stream {
  --pen-texture: none;
  position: fixed;
  transform-origin: top left;
  display: grid;
  padding: 1rem;
}

.stream > :deep(.label) {
  padding: 0.5rem 0.75rem;
  border-radius: var(--corners);
  background: var(--paper);
  overflow-wrap: anywhere;
}
</style>
