<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'

const { isOverlooked, isPaused, setWord } = defineProps<{
  language: string
  /** Whether those who will guess can see this screen. */
  isOverlooked: boolean
  isPaused: boolean
  setWord: (text: string, clue: string) => Promise<void>
}>()

const { isBusy, outcome, run } = useTask()
const input = useTemplateRef<HTMLInputElement>('input')
const word = ref('')
const clue = ref('')
const isShown = ref(!isOverlooked)

// Nothing is sent in a pause, because its refusal would stay on show once the match went on.
function submit(): void {
  if (!isPaused) void run(() => setWord(word.value, clue.value))
}

onMounted(() => input.value?.focus())
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <label class="field">
      {{ t('rooms.setter.word') }}
      <input
        ref="input"
        v-model="word"
        class="input"
        :class="{ masked: !isShown }"
        :lang="language"
        maxlength="60"
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        required
      />
    </label>
    <label class="row small">
      <input v-model="isShown" type="checkbox" />{{ t('rooms.setter.show') }}
    </label>
    <label class="field">
      {{ t('rooms.setter.clue') }}
      <input v-model="clue" class="input" :lang="language" maxlength="300" autocomplete="off" />
    </label>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <button class="button primary" :aria-busy="isBusy" :aria-disabled="isPaused">
      {{ t('rooms.setter.action') }}
    </button>
  </form>
</template>

<style scoped>
form {
  gap: 0.5rem;
  text-align: start;
}
</style>
