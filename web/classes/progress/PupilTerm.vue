<script setup lang="ts">
import { MissedWordsDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { READ_PROGRESS_EVERY_MS } from '../../practice/teaching/progress.js'
import OnPaper from '../../ui/OnPaper.vue'
import PaperHeading from '../../ui/PaperHeading.vue'
import { printPage } from '../../ui/printing.js'
import { useRefresh } from '../../ui/useRefresh.js'
import { type Pupil, type SchoolClass, standingOf } from '../school-class.js'
import TermTables from './TermTables.vue'

const { schoolClass, pupil } = defineProps<{ schoolClass: SchoolClass; pupil: Pupil }>()

const countPlayed = (): number =>
  schoolClass.assignments.reduce(
    (sum, each) => sum + (standingOf(each, pupil.id)?.progress ?? 0),
    0,
  )

const { data, problem, refresh } = useData(
  (query) => query(MissedWordsDocument, { classId: schoolClass.id, pupilId: pupil.id }),
  [() => schoolClass, countPlayed],
)
useRefresh(refresh, READ_PROGRESS_EVERY_MS)
</script>

<template>
  <div class="row spread">
    <h1 dir="auto">{{ pupil.name }}</h1>
    <button class="button" @click="printPage">{{ t('common.print') }}</button>
  </div>
  <p v-if="problem" class="note" role="alert">{{ problem }}</p>
  <TermTables :school-class :pupil-id="pupil.id" :words="data?.missedWords" />
  <OnPaper>
    <PaperHeading :title="`${pupil.name} · ${schoolClass.name}`" />
    <TermTables :school-class :pupil-id="pupil.id" :words="data?.missedWords" />
  </OnPaper>
</template>
