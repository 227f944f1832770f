<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import OnPaper from '../../ui/OnPaper.vue'
import PaperHeading from '../../ui/PaperHeading.vue'
import { printPage } from '../../ui/printing.js'
import type { Pupil, SchoolClass } from '../school-class.js'
import TermTables from './TermTables.vue'
import { useMissedWords } from './useMissedWords.js'

const { schoolClass, pupil } = defineProps<{ schoolClass: SchoolClass; pupil: Pupil }>()

const { words, problem } = useMissedWords(() => schoolClass, pupil.id)
</script>

<template>
  <div class="row heading">
    <h1 dir="auto">{{ pupil.name }}</h1>
    <button class="button" @click="printPage">{{ t('classes.print') }}</button>
  </div>
  <p v-if="problem" class="note" role="alert">{{ problem }}</p>
  <TermTables :school-class :pupil-id="pupil.id" :words />
  <OnPaper>
    <PaperHeading :title="`${pupil.name} · ${schoolClass.name}`" />
    <TermTables :school-class :pupil-id="pupil.id" :words />
  </OnPaper>
</template>

<style scoped>
.heading {
  justify-content: space-between;
  overflow-wrap: anywhere;
}
</style>
