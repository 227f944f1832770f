<!-- One list's results page, for one class. -->
<script setup lang="ts">
import { computed } from 'vue'
import ResultsPage from '../../lists/results/ResultsPage.vue'
import { t } from '../../locales/i18n.js'
import PlayWithClass from '../lists/PlayWithClass.vue'
import { type Assignment, type SchoolClass, standingOf } from '../school-class.js'

const { schoolClass, assignment } = defineProps<{
  schoolClass: SchoolClass
  assignment: Assignment
}>()

const notBegun = computed(() =>
  schoolClass.pupils.filter(({ id }) => !standingOf(assignment, id)).map(({ name }) => name),
)
</script>

<template>
  <ResultsPage :id="assignment.resultsId" :class-id="schoolClass.id" :class-name="schoolClass.name">
    <template #actions><PlayWithClass :list-id="assignment.wordList.id" /></template>
    <p v-if="notBegun.length > 0" class="note">
      {{ t('classes.grid.notBegunBy', { names: notBegun.join(' · ') }) }}
    </p>
  </ResultsPage>
</template>
