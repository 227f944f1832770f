<!-- Cards to cut out, ten to a sheet of A4 or Letter. -->
<script setup lang="ts">
import OnPaper from '../../ui/OnPaper.vue'
import PupilCard from './PupilCard.vue'
import type { CardHolder } from './useCards.js'

defineProps<{ holders: CardHolder[]; className: string; origin: string }>()
</script>

<template>
  <OnPaper>
    <ul>
      <li v-for="{ id, name, card } in holders" :key="id">
        <PupilCard :name :class-name :card :origin />
      </li>
    </ul>
  </OnPaper>
</template>

<style scoped>
/* Not a grid, whose rows Safari cuts in two at the end of a page. */
ul {
  padding: 0;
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
