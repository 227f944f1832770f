<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { locale, t } from '../../locales/i18n.js'
import type { Puzzle } from '../game.js'
import { warningFor } from '../letters.js'

const { game, pending, consequence } = defineProps<{
  game: Puzzle
  pending: string[]
  /** Follows a warning, where a hopeless word need not cost an attempt. */
  consequence?: string
}>()
const emit = defineEmits<{ guess: [text: string] }>()
const warning = defineModel<string | null>('warning', { required: true })

const text = ref('')
const unanswered = computed(() => pending.find((guess) => guess.length > 1))

function caution(): string | null {
  const doubt = warningFor(text.value.trim(), game)
  return doubt && `${doubt} ${consequence ?? t('game.word.cost')}`
}

watch(text, () => (warning.value = null))
watch(locale, () => (warning.value &&= caution()))

function submit(): void {
  const word = text.value.trim()
  if (word === '') return
  const doubt = warning.value === null ? caution() : null
  if (doubt !== null) {
    warning.value = doubt
    return
  }
  emit('guess', word)
  text.value = ''
}
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <input
      v-model="text"
      class="input"
      :aria-label="t('game.word.label')"
      :placeholder="
        unanswered ? t('game.word.sending', { word: unanswered }) : t('game.word.placeholder')
      "
      maxlength="100"
      autocomplete="off"
      autocapitalize="none"
      autocorrect="off"
      spellcheck="false"
      writingsuggestions="false"
      enterkeyhint="go"
      :lang="game.wordList.language"
    />
    <button class="button">
      {{ warning === null ? t('game.word.guess') : t('game.word.guessAnyway') }}
    </button>
  </form>
</template>
