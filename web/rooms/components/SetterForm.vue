<script setup lang="ts">
import { onMounted, ref, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'

const { isOverlooked } = defineProps<{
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

onMounted(() => input.value?.focus())
</script>

<template>
  <form class="stack" @submit.prevent="run(() => setWord(word, clue))">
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
</style>
