<script setup lang="ts">
import { useId, type WritableComputedRef, computed } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import type { Correction, Entry } from './draft.js'
import { clueHoldsWord } from './judging.js'
import type { Mend, Row } from './rows.js'
import type { Fault } from './usePreview.js'

const { row } = defineProps<{ row: Row; number: number; fault?: Fault; mend?: Mend }>()
const emit = defineEmits<{
  correct: [change: Partial<Correction>]
  sameWord: [isSameWord: boolean]
}>()

const faultId = useId()

const fieldOf = (name: keyof Entry): WritableComputedRef<string> =>
  computed({ get: () => row[name], set: (typed) => emit('correct', { [name]: typed }) })

const word = fieldOf('word')
const clue = fieldOf('clue')
/** Else a clue that is typed into the text would seem to have no effect. */
const overruledClue = computed(
  () => row.from !== 'kept' && !row.skipped && !row.clue.includes(row.says.clue) && row.says.clue,
)
</script>

<template>
  <li :class="{ dropped: row.isDropped }">
    <span class="soft small number" aria-hidden="true">{{ number }}</span>
    <!-- Enter ends a correction; it should not send the whole list. -->
    <textarea
      v-model="word"
      class="input word"
      rows="1"
      maxlength="200"
      :disabled="row.isDropped"
      :aria-label="t('authoring.rows.word', { number })"
      :aria-invalid="fault !== undefined"
      :aria-describedby="fault && faultId"
      autocapitalize="off"
      autocomplete="off"
      @keydown.enter.prevent
    />
    <textarea
      v-model="clue"
      class="input clue"
      rows="1"
      maxlength="1000"
      :disabled="row.isDropped"
      :placeholder="t('authoring.rows.noClue')"
      :aria-label="t('authoring.rows.clue', { number })"
      autocomplete="off"
      @keydown.enter.prevent
    />
    <button
      class="button quiet"
      type="button"
      @click="emit('correct', { isDropped: !row.isDropped })"
    >
      <AppIcon :name="row.isDropped ? 'again' : 'close'" />
      <!-- As text, so that the slip guard sees it change, and a double tap does not undo itself. -->
      <span class="visually-hidden">
        {{ t(row.isDropped ? 'authoring.rows.restore' : 'authoring.rows.drop', { word }) }}
      </span>
    </button>
    <strong v-if="fault" :id="faultId" class="small remark" role="status">
      {{ t('authoring.rows.fault', { why: t(`authoring.faults.${fault}`) }) }}
    </strong>
    <strong
      v-else-if="!row.isDropped && clueHoldsWord(word, clue)"
      class="small remark"
      role="status"
    >
      {{ t('authoring.clues.giveaway') }}
    </strong>
    <p v-if="overruledClue" class="soft small remark">
      {{ t('authoring.rows.textSays', { text: overruledClue }) }}
    </p>
    <label v-if="mend" class="row small remark">
      <input
        type="checkbox"
        :checked="mend.isSameWord"
        @change="emit('sameWord', !mend.isSameWord)"
      />
      {{ t('authoring.rows.sameWord', { word: mend.of.word }) }}
    </label>
  </li>
</template>

<style scoped>
li {
  display: grid;
  grid-template-areas: 'number word drop' '. clue drop';
  grid-template-columns: 1.9rem minmax(0, 1fr) auto;
  align-items: start;
  gap: 0.2rem 0.35rem;
}

.number {
  grid-area: number;
  line-height: 2.2rem;
  text-align: end;
}

.input,
.button {
  min-height: 2.2rem;
}

.input {
  padding: 0.25rem 0.5rem;
  border-width: 1px;
  field-sizing: content;
  resize: none;
}

.word {
  grid-area: word;
  font-weight: 600;
}

.word[aria-invalid='true'] {
  border: var(--pen) dashed var(--ink);
}

.clue {
  grid-area: clue;
}

.dropped .input {
  text-decoration: line-through;
}

.button {
  grid-area: drop;
}

.remark {
  flex-wrap: nowrap;
  overflow-wrap: anywhere;
  grid-column: 2 / -1;
}

@media (width >= 35rem) {
  li {
    grid-template-areas: 'number word clue drop';
    grid-template-columns: 1.9rem minmax(0, 2fr) minmax(0, 3fr) auto;
  }
}
</style>
