<!-- The word is covered: nothing here shows it, nor its definition, which may hold it. -->
<script setup lang="ts">
import { computed, onMounted, ref, useTemplateRef } from 'vue'
import type { PlayableGame } from '../game/game.js'
import { t } from '../locales/i18n.js'
import SpeakButton from '../ui/SpeakButton.vue'

const { game } = defineProps<{ game: PlayableGame; isBusy: boolean; problem: string }>()
const emit = defineEmits<{ spell: [text: string] }>()

const text = ref('')
const field = useTemplateRef<HTMLInputElement>('field')
onMounted(() => field.value?.focus())

/** The language's, and not the word's, so they give nothing away. */
const rareLetters = computed(() =>
  game.keys
    .flatMap(({ letter, variants }) => [letter, ...variants])
    .filter((letter) => !/[a-z]/.test(letter)),
)

function insert(letter: string): void {
  const input = field.value
  if (!input) return
  input.setRangeText(letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, 'end')
  text.value = input.value
  input.focus()
}

function submit(): void {
  if (text.value.trim() !== '') emit('spell', text.value.trim())
}
</script>

<template>
  <h1>{{ t('practice.spelling.heading') }}</h1>
  <p v-if="game.clue" id="spelling-clue" :lang="game.wordList.language">{{ game.clue }}</p>
  <form class="stack" @submit.prevent="submit">
    <div class="row">
      <input
        ref="field"
        v-model="text"
        class="input"
        :aria-label="t('practice.spelling.heading')"
        aria-describedby="spelling-clue spelling-rule"
        maxlength="100"
        autocomplete="off"
        autocapitalize="none"
        autocorrect="off"
        spellcheck="false"
        writingsuggestions="false"
        enterkeyhint="go"
        :lang="game.wordList.language"
      />
      <SpeakButton :word="game.spelling ?? ''" :language="game.wordList.language" is-dictated />
    </div>
    <p id="spelling-rule" class="soft small">{{ t('practice.spelling.rule') }}</p>
    <button class="button primary" :aria-busy="isBusy">{{ t('practice.spelling.check') }}</button>
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
  </form>
  <details v-if="rareLetters.length > 0">
    <summary>{{ t('practice.spelling.letters') }}</summary>
    <div class="row letters" :lang="game.wordList.language" translate="no">
      <button v-for="letter in rareLetters" :key="letter" class="button" @click="insert(letter)">
        {{ letter }}
      </button>
    </div>
  </details>
</template>

<style scoped>
.input {
  font-size: 1.4rem;
  text-align: center;
}

summary {
  padding-block: 0.5rem;
  cursor: pointer;
}

.letters {
  justify-content: center;
  gap: 0.3rem;
}

.letters > .button {
  min-width: 2.6rem;
  padding-inline: 0;
}
</style>
