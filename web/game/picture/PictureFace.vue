<script setup lang="ts">
import { FACES, type Mood } from './scenery.js'

defineProps<{ x: number; y: number; mood: Mood }>()
</script>

<template>
  <path :d="FACES[mood]" :transform="`translate(${x} ${y})`" stroke-width="2.3" />
</template>
