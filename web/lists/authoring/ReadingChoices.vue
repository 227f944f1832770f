<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { ColumnChoice, ColumnRole } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import ReadingNotes from './ReadingNotes.vue'
import type { Reading } from './rows.js'

const { reading } = defineProps<{
  /** Undefined if the text was refused, which the choice itself may have caused. */
  reading?: Reading
}>()
const choice = defineModel<ColumnChoice>({ required: true })

const NO_COLUMN = 0
const EVERY_COLUMN = 0
const SEPARATORS = {
  none: '',
  dash: ' - ',
  hyphen: '-',
  colon: ':',
  comma: ',',
  semicolon: ';',
  tab: '\t',
  equals: '=',
  brackets: '(',
  space: ' ',
  spaces: '  ',
}
const NAMES = [...Object.keys(SEPARATORS), 'other'] as (keyof typeof SEPARATORS | 'other')[]

const summary = useTemplateRef<HTMLElement>('summary')
const wantsOther = ref(false)

const columns = computed(() =>
  (reading?.columns ?? []).map(({ number, name, sample }) => ({
    number,
    label: t('authoring.columns.option', { number, text: name ?? sample.join(', ') }),
  })),
)
const isUnclear = computed(() => reading?.notes.some(({ code }) => code === 'COLUMNS_UNCLEAR'))
const isChosen = computed(() => Object.keys(choice.value).length > 0)

function columnOf(wanted: ColumnRole): number | undefined {
  const found = reading?.columns.filter(({ role }) => role === wanted) ?? []
  return found.length > 1 ? EVERY_COLUMN : found[0]?.number
}

const separator = computed({
  get: () => choice.value.separator ?? reading?.separator ?? '',
  // Another separator makes other columns.
  set(sign) {
    const { header } = choice.value
    choice.value = { separator: sign, ...(typeof header === 'boolean' && { header }) }
  },
})
const separatorName = computed({
  get() {
    const named = NAMES.find((name) => name !== 'other' && SEPARATORS[name] === separator.value)
    return named && !wantsOther.value ? named : 'other'
  },
  set(name) {
    wantsOther.value = name === 'other'
    if (name !== 'other') separator.value = SEPARATORS[name]
  },
})

/** Takes a whole choice from a button that then goes, and the focus with it. */
function take(whole: ColumnChoice): void {
  wantsOther.value = false
  choice.value = whole
  summary.value?.focus({ preventScroll: true })
}

/** A column has one role, so the reader chooses again for the role that loses it. */
function choose(role: 'word' | 'clue', number: number | undefined): void {
  const others = Object.entries(choice.value).filter(([, chosen]) => chosen !== number)
  choice.value = { ...Object.fromEntries(others), [role]: number }
}

const word = computed({
  get: () => choice.value.word ?? columnOf('WORD'),
  set: (number) => choose('word', number),
})
const clue = computed({
  get: () => choice.value.clue ?? columnOf('CLUE') ?? (isUnclear.value ? undefined : NO_COLUMN),
  set: (number) => choose('clue', number),
})
const hasHeader = computed({
  get: () => choice.value.header ?? reading?.hasHeader,
  set: (header) => (choice.value = { ...choice.value, header }),
})
</script>

<template>
  <ReadingNotes v-if="reading" :reading @choose="take" />
  <details :open="isUnclear || isChosen">
    <summary ref="summary">{{ t('authoring.columns.choose') }}</summary>
    <div class="choices">
      <label class="field" :class="{ wide: separatorName !== 'other' }">
        {{ t('authoring.columns.separator') }}
        <select v-model="separatorName" class="input">
          <option v-for="name in NAMES" :key="name" :value="name">
            {{ t(`authoring.separators.${name}`) }}
          </option>
        </select>
      </label>
      <label v-if="separatorName === 'other'" class="field">
        {{ t('authoring.columns.sign') }}
        <input
          v-model="separator"
          class="input"
          maxlength="20"
          autocapitalize="off"
          autocomplete="off"
          @focus="wantsOther = true"
          @keydown.enter.prevent
        />
      </label>
      <label v-if="columns.length > 1" class="field">
        {{ t('authoring.columns.word') }}
        <select v-model="word" class="input">
          <option v-for="{ number, label } in columns" :key="number" :value="number">
            {{ label }}
          </option>
          <option :value="EVERY_COLUMN">{{ t('authoring.columns.every') }}</option>
        </select>
      </label>
      <label v-if="columns.length > 1" class="field">
        {{ t('authoring.columns.clue') }}
        <select v-model="clue" class="input">
          <option :value="NO_COLUMN">{{ t('authoring.columns.none') }}</option>
          <option v-for="{ number, label } in columns" :key="number" :value="number">
            {{ label }}
          </option>
        </select>
      </label>
      <label class="row small">
        <input v-model="hasHeader" type="checkbox" />{{ t('authoring.columns.header') }}
      </label>
      <div v-if="isChosen" class="row">
        <button class="button" type="button" @click="take({})">
          {{ t('authoring.columns.automatic') }}
        </button>
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  padding-block: 0.3rem;
  font-size: 0.9rem;
  font-weight: 550;
  cursor: pointer;
}

.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  align-items: end;
  gap: 0.6rem;
  margin-top: 0.25rem;
}

.wide {
  grid-column: 1 / -1;
}

.button {
  font-size: 0.9rem;
}

.row {
  grid-column: 1 / -1;
  flex-wrap: nowrap;
}
</style>
