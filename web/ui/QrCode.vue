<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

const { text } = defineProps<{ text: string; label: string }>()

const code = computed(() => encode(text, { border: 3 }))
const squares = computed(() =>
  code.value.data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join(''),
)
</script>

<template>
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label">
    <path :d="squares" />
  </svg>
</template>

<style scoped>
/* Dark on white in both themes: many scanners cannot read the reverse. */
svg {
  flex: none;
  width: var(--qr-size, 8.5rem);
  aspect-ratio: 1;
  border-radius: 0.4rem;
  background: #fff;
  fill: #16130f;
  shape-rendering: crispEdges;
  forced-color-adjust: none;
}
</style>
