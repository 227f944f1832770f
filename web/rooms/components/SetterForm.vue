<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'

const { isOverlooked, setWord } = defineProps<{
  language: string
  /** Whether those who will guess can see this screen. */
  isOverlooked: boolean
  setWord: (text: string, clue: string) => Promise<void>
}>()

const { isBusy, outcome, run } = useTask()
const input = useTemplateRef<HTMLInputElement>('input')
const word = ref('')
const clue = ref('')
const isShown = ref(!isOverlooked)

const submit = (): Promise<string> => setWord(word.value, clue.value).then(() => '')

onMounted(() => input.value?.focus())
</script>

<template>
  <form class="stack" @submit.prevent="run(submit)">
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
    <button class="button primary" :aria-busy="isBusy">{{ t('rooms.setter.action') }}</button>
  </form>
</template>

<style scoped>
form {
  gap: 0.5rem;
  text-align: start;
}

/* Not a password field, which a browser would offer to save and which takes no composed letters. */
.masked {
  -webkit-text-security: disc;
}

[type='checkbox'] {
  width: 1.5rem;
  height: 1.5rem;
  accent-color: var(--accent);
}
</style>
