<script setup lang="ts">
import { ref, useId, useTemplateRef, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import { useWording } from '../../locales/wording.js'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { readWordFile } from './word-file.js'

defineProps<{
  language: string
  /** Whether the list has words besides these. */
  isAdding: boolean
}>()
const text = defineModel<string>({ required: true })
const emit = defineEmits<{ replaced: [] }>()

const { announce } = useAnnouncer()
const helpId = useId()
const input = useTemplateRef<HTMLInputElement>('input')
const remark = useWording()
const offered = ref<string>()

watch(text, (latest) => latest.trim() === '' && emit('replaced'))

function accept(words: string): void {
  text.value = words
  emit('replaced')
  announce(t('authoring.file.accepted'))
}

async function read(): Promise<void> {
  const file = input.value?.files?.[0]
  if (!file) return
  const reading = await readWordFile(file)
  // Otherwise the same file, once mended, could not be picked again.
  input.value.value = ''

  remark.value = reading.remark
  if (reading.text === undefined) return
  if (text.value.trim() === '') accept(reading.text)
  else offered.value = reading.text
}
</script>

<template>
  <label class="field">
    {{ isAdding ? t('authoring.form.moreWords') : t('authoring.form.words') }}
    <textarea
      v-model="text"
      class="input"
      :rows="isAdding ? 2 : 5"
      :placeholder="isAdding ? undefined : t('authoring.form.example')"
      :lang="language"
      :aria-describedby="helpId"
      autocapitalize="off"
      autocomplete="off"
    />
  </label>
  <div class="picker">
    <p :id="helpId" class="soft small">{{ t('authoring.form.help') }}</p>
    <button class="button" type="button" @click="input?.click()">
      {{ t('authoring.file.pick') }}
    </button>
    <input
      ref="input"
      type="file"
      accept=".txt,.csv,.tsv,.dic,.json,.md,.xlsx,.xls,.ods,text/*"
      hidden
      @change="read"
    />
  </div>
  <p v-if="remark" class="note" role="alert">{{ remark }}</p>
  <!-- Its buttons would otherwise submit the form that it stands in. -->
  <ConfirmDialog
    v-if="offered !== undefined"
    @click.prevent
    :title="t('authoring.file.question')"
    :confirm-label="t('authoring.file.replace')"
    @confirm="accept(offered)"
    @close="offered = undefined"
  >
    {{ t('authoring.file.warning') }}
  </ConfirmDialog>
</template>

<style scoped>
textarea {
  padding-block: 0.5rem;
  resize: vertical;
}

.picker {
  display: flex;
  align-items: center;
  justify-content: space-between;
  gap: 0.75rem;
  margin-top: -0.25rem;
}

.picker > .button {
  flex: none;
  font-size: 0.9rem;
}
</style>
