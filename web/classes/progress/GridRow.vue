<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { type Assignment, type Pupil, standingOf } from '../school-class.js'
import ProgressMark from './ProgressMark.vue'

defineProps<{ classId: string; pupil: Pupil; assignments: Assignment[]; today: string }>()
</script>

<template>
  <tr>
    <th scope="row">
      <RouterLink :to="`/class/${classId}/pupil/${pupil.id}`" dir="auto">{{
        pupil.name
      }}</RouterLink>
    </th>
    <td v-for="homework in assignments" :key="homework.wordList.id">
      <ProgressMark :homework :standing="standingOf(homework, pupil.id)" :today />
    </td>
  </tr>
</template>

<style scoped>
a {
  display: block;
  width: max-content;
  max-width: min(12rem, 30vw);
  padding-block: 0.15rem;
  overflow-wrap: anywhere;
}
</style>
