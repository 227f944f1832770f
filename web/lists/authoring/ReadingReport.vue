<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnChoice, ColumnRole } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import type { Reading } from './usePreview.js'

const { reading } = defineProps<{ reading: Reading }>()
const choice = defineModel<ColumnChoice>({ required: true })

const NO_COLUMN = 0

const notes = computed(() =>
  reading.notes.map(({ code, values: { line, column, text } }) =>
    t(`authoring.notes.${code}`, { line: line ?? 0, column: column ?? 0, text: text ?? '' }),
  ),
)
const columns = computed(() =>
  reading.columns.map(({ number, name, sample }) => ({
    number,
    label: t('authoring.columns.option', { number, text: name ?? sample.join(', ') }),
  })),
)
const isUnclear = computed(() => reading.notes.some(({ code }) => code === 'COLUMNS_UNCLEAR'))
const isChosen = computed(() => Object.keys(choice.value).length > 0)

const columnOf = (wanted: ColumnRole): number | undefined =>
  reading.columns.find(({ role }) => role === wanted)?.number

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
  get: () => choice.value.header ?? reading.hasHeader,
  set: (header) => (choice.value = { ...choice.value, header }),
})
</script>

<template>
  <ul v-if="notes.length > 0" class="note" :aria-label="t('authoring.notesLabel')">
    <li v-for="note in notes" :key="note">{{ note }}</li>
  </ul>
  <details v-if="columns.length > 1 || reading.hasHeader || isChosen" :open="isUnclear || isChosen">
    <summary>{{ t('authoring.columns.choose') }}</summary>
    <div class="choices">
      <label class="field">
        {{ t('authoring.columns.word') }}
        <select v-model="word" class="input">
          <option v-for="{ number, label } in columns" :key="number" :value="number">
            {{ label }}
          </option>
        </select>
      </label>
      <label class="field">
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
    </div>
  </details>
</template>

<style scoped>
ul {
  padding-inline-start: 1.6rem;
}

summary {
  padding-block: 0.3rem;
  font-size: 0.9rem;
  font-weight: 550;
  cursor: pointer;
}

.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
  margin-top: 0.25rem;
}

.row {
  grid-column: 1 / -1;
  flex-wrap: nowrap;
}
</style>
