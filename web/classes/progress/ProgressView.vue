<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../locales/i18n.js'
import ClassWords from '../../practice/teaching/ClassWords.vue'
import OnPaper from '../../ui/OnPaper.vue'
import PaperHeading from '../../ui/PaperHeading.vue'
import SaveButtons from '../../ui/SaveButtons.vue'
import type { Sheet } from '../../ui/saving.js'
import TableSheet from '../../ui/TableSheet.vue'
import AssignDialog from '../lists/AssignDialog.vue'
import SetList from '../lists/SetList.vue'
import type { SchoolClass } from '../school-class.js'
import ClassGrid from './ClassGrid.vue'
import { gridRows } from './grid-rows.js'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()

const LISTS_AT_FIRST = 12
const LISTS_ON_PAPER = 6

const isAssigning = ref(false)
const wantsAll = ref(false)
const all = computed(() => schoolClass.assignments)
const shown = computed(() => (wantsAll.value ? all.value : all.value.slice(0, LISTS_AT_FIRST)))
const printedTables = computed(() =>
  Array.from({ length: Math.ceil(all.value.length / LISTS_ON_PAPER) }, (_, index) =>
    all.value.slice(index * LISTS_ON_PAPER, (index + 1) * LISTS_ON_PAPER),
  ),
)

const read = (): Sheet[] => [
  { sheet: t('classes.class.views.progress'), data: gridRows(schoolClass) },
]
</script>

<template>
  <section class="stack">
    <div class="row spread">
      <button class="button primary" aria-haspopup="dialog" @click="isAssigning = true">
        {{ t('classes.lists.set') }}
      </button>
      <SaveButtons v-if="all.length > 0" :file-name="schoolClass.name" :read />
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
