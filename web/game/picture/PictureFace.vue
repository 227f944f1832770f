<script setup lang="ts">
import { FACES } from './figure.js'
import type { Mood } from './mood.js'

defineProps<{ x: number; y: number; mood: Mood }>()
</script>

<template>
  <path :d="FACES[mood]" :transform="`translate(${x} ${y})`" stroke-width="2.3" />
</template>
