<script setup lang="ts">
import { computed, nextTick, ref, useTemplateRef } from 'vue'
import type { EntryInput } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useTask } from '../../ui/useTask.js'
import ClueHelp from './ClueHelp.vue'
import { type Draft, useDraft } from './draft.js'
import EntryRows from './EntryRows.vue'
import ListSettings from './ListSettings.vue'
import OneWord from './OneWord.vue'
import ReadingChoices from './ReadingChoices.vue'
import {
  correct,
  forget as forgetChange,
  forgetReading,
  isPutBack,
  mendsOf,
  putBack,
  type Row,
  type SkippedLine,
} from './rows.js'
import SkippedLines from './SkippedLines.vue'
import StrayCorrections from './StrayCorrections.vue'
import type { Submission } from './useOwnLists.js'
import { ONE_WORD, usePreview } from './usePreview.js'
import WordsField from './WordsField.vue'

const { subject, fresh, languages, save } = defineProps<{
  /** What the draft is kept under. */
  subject: string
  /** Where the form begins, unless it was left unfinished. */
  fresh: Draft
  /** Absent in an edit, where the language cannot change. */
  languages?: string[]
  label: string
  /** Gives whether the draft is done with. A refusal is thrown. */
  save: (submission: Submission) => Promise<boolean>
}>()
const emit = defineEmits<{ done: []; discarded: [] }>()

const isEdit = languages === undefined
const { draft, isChanged, forget } = useDraft(subject, fresh, isEdit)
const { reading, problem, sources, rows, played, strays, faults, settle } = usePreview(draft)
const { outcome: refusal, isBusy, run } = useTask()
/** Meanwhile the fields are locked, as what was typed into them would be lost. */
const isSaving = ref(false)
const table = useTemplateRef<{ show: (key: string, field?: 'clue') => Promise<void> }>('table')
const mends = computed(() => (isEdit ? mendsOf(draft, rows.value) : undefined))
const skipped = computed(
  () => reading.value?.skipped.filter((line) => !isPutBack(line, rows.value)) ?? [],
)
// Only these forms could be taken for a stored list.
const isUnsaved = computed(() => isChanged.value && draft.kept.length > 0)

function entryOf({ key, word, clue }: Row): EntryInput {
  if (!mends.value) return { word, clue }
  const mend = mends.value.get(key)
  return { word, clue, id: mend?.isSameWord ? mend.of.id : null }
}

async function restore(line: SkippedLine): Promise<void> {
  const key = putBack(draft, sources.value, line)
  await nextTick()
  await table.value?.show(key, line.isWordPlayed ? 'clue' : undefined)
}

function discard(): void {
  forget()
  emit('discarded')
}

const submit = (): Promise<void> =>
  run(async () => {
    const straysSeen = strays.value.length
    await settle()
    if (problem.value || strays.value.length > straysSeen) return () => t('authoring.form.mendText')
    if (played.value.length === 0) return () => t('authoring.refusals.NO_PLAYABLE_WORDS')
    const [faulty] = faults.value.keys()
    if (faulty !== undefined) {
      await table.value?.show(faulty)
      return () => t('authoring.form.mendRows', { count: faults.value.size })
    }
    const name = draft.name.trim() || t('authoring.form.defaultName')
    isSaving.value = true
    const saving = save({
      ...draft,
      name,
      entries: played.value.map(entryOf),
      skipped: skipped.value,
    })
    if (await saving.finally(() => (isSaving.value = false))) {
      forget()
      emit('done')
    }
    return undefined
  })

defineExpose({ submit, discard })
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <fieldset class="stack" :disabled="isSaving">
      <ChoiceGroup
        v-if="draft.kept.length === 0"
        v-model="draft.isOneWord"
        :legend="t('authoring.form.kind')"
        :values="[false, true]"
        :label-of="(value) => t(value ? 'authoring.form.kinds.word' : 'authoring.form.kinds.list')"
      />
      <OneWord
        v-if="draft.isOneWord"
        v-model:word="draft.oneWord.word"
        v-model:clue="draft.oneWord.clue"
        v-model:is-hidden="draft.isHidden"
        :language="draft.language"
        :fault="faults.get(ONE_WORD)"
      />
      <WordsField
        v-else
        v-model="draft.text"
        :language="draft.language"
        :is-adding="draft.kept.length > 0"
        @replaced="forgetReading(draft)"
      />
      <p v-if="problem" class="note" role="status">{{ problem }}</p>
      <template v-if="!draft.isOneWord">
        <StrayCorrections
          v-if="strays.length > 0"
          :strays
          @forget="strays.forEach((stray) => forgetChange(draft, stray))"
        />
        <ReadingChoices
          v-if="reading || (problem && draft.text)"
          v-model="draft.columns"
          :reading
        />
        <SkippedLines v-if="skipped.length > 0" :lines="skipped" can-put-back @put-back="restore" />
        <EntryRows
          v-if="rows.length > 0"
          ref="table"
          :rows
          :faults
          :language="draft.language"
          :mends
          @correct="(row, change) => correct(draft, row, change)"
          @same-word="(key, isSameWord) => (draft.sameWords[key] = isSameWord)"
        >
          <ClueHelp
            :played
            :language="draft.language"
            @found="draft.foundClues.push(...$event)"
            @show="table?.show($event, 'clue')"
          />
        </EntryRows>
      </template>
      <ListSettings
        v-model:name="draft.name"
        v-model:language="draft.language"
        v-model:max-attempts="draft.maxAttempts"
        v-model:picture="draft.picture"
        :languages
      />
    </fieldset>
    <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
    <div class="row" :class="{ unsaved: isUnsaved }">
      <strong v-if="isUnsaved" role="status">{{ t('authoring.edit.unsaved') }}</strong>
      <button class="button primary" :aria-disabled="isBusy">{{ label }}</button>
      <button v-if="isUnsaved" class="button" type="button" @click="discard">
        {{ t('authoring.edit.discard') }}
      </button>
      <slot v-else />
    </div>
  </form>
</template>

<style scoped>
fieldset.stack {
  min-width: 0;
  padding: 0;
  border: 0;
}

.primary {
  flex: 1;
}

/* In sight wherever the form is scrolled to. */
.unsaved {
  position: sticky;
  bottom: 0;
  gap: 0.25rem 0.5rem;
  padding: 0.5rem;
  border: var(--pen) solid var(--ink);
  border-radius: var(--corners);
  font-size: 0.9rem;
  background: var(--raised);
}

.unsaved strong {
  flex: 100 1 18rem;
}

:global(html:has(.unsaved)) {
  scroll-padding-bottom: 7rem;
}

@media (width >= 35rem) {
  .primary {
    flex: none;
    padding-inline: 2rem;
  }
}
</style>
