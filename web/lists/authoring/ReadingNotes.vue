<script setup lang="ts">
import { computed } from 'vue'
import type { ColumnChoice, NoteCode } from '../../graphql/generated/operations.js'
import { t, type TextKey } from '../../locales/i18n.js'
import type { Reading } from './rows.js'

const { reading } = defineProps<{ reading: Reading }>()
defineEmits<{ choose: [choice: ColumnChoice] }>()

/** The button that takes a note's other reading is named for what that does. */
function stepTo(code: NoteCode, { separator, word }: ColumnChoice): TextKey {
  if (code === 'TITLE' || code === 'HEADER') return 'authoring.steps.playLine'
  if (code === 'MAYBE_HEADER') return 'authoring.steps.leaveOut'
  if (code === 'WORD_COLUMN') return 'authoring.steps.swap'
  if (code === 'PUNCTUATION_KEPT') return 'authoring.steps.part'
  if (separator === '') return 'authoring.steps.keepWhole'
  if (code === 'ONE_LINE') return 'authoring.steps.wordAndClue'
  return word === 0 ? 'authoring.columns.every' : 'authoring.steps.asClues'
}

const notes = computed(() =>
  reading.notes.flatMap(({ code, values: { line, column, text }, otherReading }) => {
    // The rows give this warning, since theirs follows the author's corrections.
    if (code === 'CLUE_HOLDS_WORD') return []
    const values = { line: line ?? 0, column: column ?? 0, text: text ?? '' }
    const { separator, word, clue, header } = otherReading ?? {}
    const given = Object.entries({ separator, word, clue, header })
    const choice: ColumnChoice = Object.fromEntries(given.filter(([, value]) => value !== null))
    const step = otherReading && t(stepTo(code, choice), values)
    return { text: t(`authoring.notes.${code}`, values), step, choice }
  }),
)
</script>

<template>
  <ul v-if="notes.length > 0" class="note doubts" :aria-label="t('authoring.notesLabel')">
    <li v-for="{ text, step, choice } in notes" :key="text">
      <span>{{ text }}</span>
      <button v-if="step" class="button" type="button" @click="$emit('choose', choice)">
        {{ step }}
      </button>
    </li>
  </ul>
</template>

<style scoped src="./doubts.css" />
