<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import { useTask } from '../../ui/useTask.js'
import { type Draft, forgetReading, useDraft } from './draft.js'
import EntryRows from './EntryRows.vue'
import ListSettings from './ListSettings.vue'
import OneWord from './OneWord.vue'
import ReadingReport from './ReadingReport.vue'
import SkippedLines from './SkippedLines.vue'
import type { Submission } from './useOwnLists.js'
import { ONE_WORD, usePreview } from './usePreview.js'
import WordsField from './WordsField.vue'

const { subject, fresh, save } = defineProps<{
  /** What the draft is kept under. */
  subject: string
  /** Where the form begins, unless it was left unfinished. */
  fresh: Draft
  /** Absent if the language cannot change. */
  languages?: string[]
  label: string
  /** Gives whether the draft is done with. A refusal is thrown. */
  save: (submission: Submission) => Promise<boolean>
}>()
const emit = defineEmits<{ done: [] }>()

const { draft, forget } = useDraft(subject, fresh)
const { reading, problem, rows, entries, faults, settle } = usePreview(draft)
const { outcome: refusal, isBusy, run } = useTask()
/** Meanwhile the fields are locked, as what was typed into them would be lost. */
const isSaving = ref(false)
const table = useTemplateRef<{ show: (key: string) => Promise<void> }>('table')

function finish(): void {
  forget()
  emit('done')
}

const submit = (): Promise<void> =>
  run(async () => {
    await settle()
    if (problem.value) return () => t('authoring.form.mendText')
    if (entries.value.length === 0) return () => t('authoring.refusals.NO_PLAYABLE_WORDS')
    const [faulty] = faults.value.keys()
    if (faulty !== undefined) {
      await table.value?.show(faulty)
      return () => t('authoring.form.mendRows', { count: faults.value.size })
    }
    const name = draft.name.trim() || t('authoring.form.defaultName')
    const skipped = reading.value?.skipped ?? []
    isSaving.value = true
    const saving = save({ ...draft, name, entries: entries.value, skipped })
    if (await saving.finally(() => (isSaving.value = false))) finish()
    return undefined
  })

defineExpose({ submit, finish })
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
        <ReadingReport v-if="reading" v-model="draft.columns" :reading />
        <SkippedLines v-if="reading?.skipped.length" :lines="reading.skipped" />
        <EntryRows
          v-if="rows.length > 0"
          ref="table"
          :rows
          :faults
          :language="draft.language"
          @correct="(key, correction) => (draft.corrections[key] = correction)"
        />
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
    <div class="row">
      <button class="button primary" :aria-disabled="isBusy">{{ label }}</button>
      <slot />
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

@media (width >= 35rem) {
  .primary {
    flex: none;
    padding-inline: 2rem;
  }
}
</style>
