<!-- A doodle to know a member by. Those who join one after another get different ones. -->
<script setup lang="ts">
import { computed } from 'vue'

const { seed } = defineProps<{ seed: string }>()

const COLOURS = ['#ffd166', '#8fd3ff', '#ffa69e', '#9be3a8', '#d5b8ff', '#ffc48c', '#8ee5dc']
/** On a sheet of 24 by 24. */
const EYES = [
  'M9 10v1M15 10v1',
  'M7.5 11q1.5-2.5 3 0M13.5 11q1.5-2.5 3 0',
  'M9 10v1M13.5 10.5h3',
  'M8.5 8a2.4 2.4 0 1 0 .01 0M15.5 8a2.4 2.4 0 1 0 .01 0M11 10h2',
  'M9 11v.5M15 11v.5M7.5 8l2.5-.8M14 7.2l2.5.8',
]
const MOUTHS = ['M8 15q4 4 8 0', 'M8.5 15h7q-.5 3.5-3.5 3.5t-3.5-3.5', 'M9 16.5q4 1.5 6.5-1.5']

const number = computed(() => [...seed].reduce((sum, each) => sum + each.charCodeAt(0), 0))
const pick = (choices: string[]): string => choices[number.value % choices.length] ?? ''
</script>

<template>
  <svg class="face" viewBox="0 0 24 24" aria-hidden="true">
    <circle cx="12" cy="12" r="11" :fill="pick(COLOURS)" />
    <path :d="pick(EYES) + pick(MOUTHS)" />
  </svg>
</template>

<style scoped>
/* Dark on a light colour in both themes. */
.face {
  flex: none;
  width: 1.4em;
  height: 1.4em;
  fill: none;
  stroke: #29241d;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
  forced-color-adjust: none;
}
</style>
