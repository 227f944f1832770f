<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { type Assignment, type Pupil, standingOf } from '../school-class.js'
import ProgressMark from './ProgressMark.vue'

defineProps<{ classId: string; pupil: Pupil; assignments: Assignment[]; today: string }>()
</script>

<template>
  <tr>
    <th scope="row">
      <RouterLink class="wrapping" :to="`/class/${classId}/pupil/${pupil.id}`" dir="auto">{{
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
  padding-block: 0.15rem;
}
</style>
