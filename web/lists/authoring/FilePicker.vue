<script setup lang="ts">
import { ref, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { readWordFile } from './word-file.js'

const text = defineModel<string>({ required: true })

const { announce } = useAnnouncer()
const input = useTemplateRef<HTMLInputElement>('input')
const refusal = ref<string>()
const offered = ref<string>()

function accept(words: string): void {
  text.value = words
  announce(t('authoring.file.accepted'))
}

async function read(): Promise<void> {
  const file = input.value?.files?.[0]
  if (!file) return
  const reading = await readWordFile(file)
  // Otherwise the same file, once mended, could not be picked again.
  input.value.value = ''

  refusal.value = 'refusal' in reading ? reading.refusal : undefined
  if ('refusal' in reading) return
  if (text.value.trim() === '') accept(reading.text)
  else offered.value = reading.text
}
</script>

<template>
  <div class="picker">
    <slot />
    <button class="button" type="button" @click="input?.click()">{{ t('authoring.file.pick') }}</button>
    <input ref="input" type="file" accept=".txt,.csv,.tsv,.dic,text/*" hidden @change="read" />
  </div>
  <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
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
