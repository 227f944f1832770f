<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { PlayableGame } from '../lib/game.js'
import { misfitOf } from '../lib/letters.js'

const { game, pending } = defineProps<{ game: PlayableGame; pending: string[] }>()
const emit = defineEmits<{ guess: [text: string] }>()
const warning = defineModel<string | null>('warning', { required: true })

const text = ref('')
const unanswered = computed(() => pending.find((guess) => guess.length > 1))

watch(text, () => (warning.value = null))

function submit(): void {
  const word = text.value.trim()
  if (word === '') return
  const misfit = warning.value === null ? misfitOf(word, game) : null
  if (misfit !== null) {
    warning.value = `${misfit} Guessing it costs an attempt.`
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
      aria-label="The whole word"
      :placeholder="unanswered ? `Sending “${unanswered}”…` : 'Know the whole word?'"
      maxlength="100"
      autocomplete="off"
      autocapitalize="none"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      :lang="game.wordList.language"
    />
    <button class="button">{{ warning === null ? 'Guess' : 'Guess anyway' }}</button>
  </form>
</template>
