<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../locales/i18n.js'
import ClassWords from '../../practice/teaching/ClassWords.vue'
import OnPaper from '../../ui/OnPaper.vue'
import PaperHeading from '../../ui/PaperHeading.vue'
import { printPage } from '../../ui/printing.js'
import TableSheet from '../../ui/TableSheet.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import AssignDialog from '../lists/AssignDialog.vue'
import SetList from '../lists/SetList.vue'
import type { SchoolClass } from '../school-class.js'
import ClassGrid from './ClassGrid.vue'
import { gridRows } from './grid-rows.js'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const LISTS_AT_FIRST = 12
const LISTS_ON_PAPER = 6

const { isBusy, outcome, run } = useTask()
const isAssigning = ref(false)
const wantsAll = ref(false)
const all = computed(() => schoolClass.assignments)
const shown = computed(() => (wantsAll.value ? all.value : all.value.slice(0, LISTS_AT_FIRST)))
const printedTables = computed(() =>
  Array.from({ length: Math.ceil(all.value.length / LISTS_ON_PAPER) }, (_, index) =>
    all.value.slice(index * LISTS_ON_PAPER, (index + 1) * LISTS_ON_PAPER),
  ),
)

async function save(format: 'xlsx' | 'csv'): Promise<void> {
  const { asCsv, asWorkbook, download } = await import('../../ui/saving.js')
  const data = gridRows(schoolClass)
  const sheet = t('classes.class.views.progress')
  const file = format === 'csv' ? asCsv(data) : await asWorkbook([{ sheet, data }])
  download(file, `${schoolClass.name}.${format}`)
}
</script>

<template>
  <section class="stack">
    <div class="row">
      <button class="button primary assign" aria-haspopup="dialog" @click="isAssigning = true">
        {{ t('classes.lists.set') }}
      </button>
      <div v-if="all.length > 0" class="row saving">
        <button
          v-for="format in ['xlsx', 'csv'] as const"
          :key="format"
          class="button"
          :aria-disabled="isBusy"
          @click="run(() => save(format))"
        >
          {{ t(`classes.sheet.save.${format}`) }}
        </button>
        <button class="button" @click="printPage">{{ t('classes.print') }}</button>
      </div>
    </div>
    <p v-if="all.length === 0" class="note">{{ t('classes.grid.empty') }}</p>
    <template v-else>
      <p class="soft small">{{ t('classes.grid.about') }}</p>
      <TableSheet :label="t('classes.class.views.progress')">
        <ClassGrid :school-class :assignments="shown" />
      </TableSheet>
      <OnPaper>
        <PaperHeading :title="schoolClass.name" />
        <ClassGrid
          v-for="(assignments, index) in printedTables"
          :key="index"
          :school-class
          :assignments
        />
      </OnPaper>
    </template>
    <div v-if="shown.length < all.length">
      <button class="button" @click="wantsAll = true">
        {{ t('classes.grid.showAll', { total: all.length }) }}
      </button>
    </div>
    <AssignDialog v-if="isAssigning" :class-id="schoolClass.id" @close="isAssigning = false" />
    <TaskOutcome :text="outcome" />
  </section>

  <section v-if="all.length > 0" class="stack">
    <h2>{{ t('classes.lists.heading') }}</h2>
    <SetList
      v-for="assignment in shown"
      :key="assignment.wordList.id"
      :class-id="schoolClass.id"
      :assignment
    />
  </section>

  <ClassWords v-if="all.length > 0" :school-class />
</template>

<style scoped>
.assign {
  margin-right: auto;
}

.saving .button {
  padding-inline: 0.6rem;
  font-size: 0.9rem;
}
</style>
