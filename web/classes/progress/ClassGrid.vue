<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../../locales/i18n.js'
import { formatDue, useToday } from '../homework.js'
import { type Assignment, countFinished, type SchoolClass } from '../school-class.js'
import GridRow from './GridRow.vue'

defineProps<{
  schoolClass: SchoolClass
  /** A column for each. */
  assignments: Assignment[]
}>()

const today = useToday()
</script>

<template>
  <table class="table matrix">
    <thead>
      <tr>
        <th scope="col">{{ t('classes.grid.pupil') }}</th>
        <th v-for="{ wordList, dueOn } in assignments" :key="wordList.id" scope="col">
          <RouterLink
            class="wrapping"
            :to="`/class/${schoolClass.id}/list/${wordList.id}`"
            dir="auto"
            >{{ wordList.name }}</RouterLink
          >
          <span v-if="dueOn">{{ t('classes.lists.due', { day: formatDue(dueOn) }) }}</span>
        </th>
      </tr>
    </thead>
    <tbody>
      <GridRow
        v-for="pupil in schoolClass.pupils"
        :key="pupil.id"
        :class-id="schoolClass.id"
        :pupil
        :assignments
        :today
      />
    </tbody>
    <tfoot>
      <tr>
        <th scope="row">{{ t('classes.grid.finished') }}</th>
        <td v-for="assignment in assignments" :key="assignment.wordList.id">
          {{
            t('common.partOf', {
              part: countFinished(assignment, schoolClass.pupils),
              whole: schoolClass.pupils.length,
            })
          }}
        </td>
      </tr>
    </tfoot>
  </table>
</template>

<style scoped>
thead a {
  min-height: 1.5rem;
  font-size: 0.95rem;
  font-weight: 650;
}
</style>
