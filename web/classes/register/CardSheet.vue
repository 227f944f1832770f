<!-- Cards to cut out, ten to a sheet of A4 or Letter. -->
<script setup lang="ts">
import OnPaper from '../../ui/OnPaper.vue'
import PupilCard from './PupilCard.vue'
import type { Card } from './register.js'

defineProps<{ cards: Card[] }>()
</script>

<template>
  <OnPaper>
    <ul>
      <li v-for="card in cards" :key="card.id"><PupilCard :card /></li>
    </ul>
  </OnPaper>
</template>

<style scoped>
/* Not a grid, whose rows Safari cuts in two at the end of a page. */
ul {
  font-size: 0;
  orphans: 1;
  widows: 1;
}

li {
  display: inline-grid;
  align-content: center;
  width: 50%;
  min-height: 4.8cm;
  padding: 0.3cm;
  border: 0.5pt dashed var(--line);
  font-size: 13pt;
  vertical-align: top;
}
</style>
