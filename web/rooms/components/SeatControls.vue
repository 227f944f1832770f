<!-- What the member in the seat can do: set the word, or guess it. -->
<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import LetterKeys from '../../game/components/LetterKeys.vue'
import WordField from '../../game/components/WordField.vue'
import { useTyping } from '../../game/composables/useTyping.js'
import { keyOf } from '../../game/letters.js'
import { t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import type { Playing } from '../composables/useSeat.js'
import { promptOf } from '../wording.js'
import SetterForm from './SetterForm.vue'

const { playing } = defineProps<{ playing: Playing; isOverlooked: boolean }>()
const { seat, pending, notice, guess, setWord } = playing

const { room, own } = useRoom()
const controls = useTemplateRef<HTMLElement>('controls')
const warning = ref<string | null>(null)

const board = computed(() => {
  const { language, keys, digraphs } = own.value
  const puzzle = room.value.phase === 'PLAYING' && seat.value?.puzzle
  return puzzle ? { ...puzzle, keys, digraphs, wordList: { language } } : null
})

const sayWhyNot = (): void => void (notice.value = () => promptOf(room.value, seat.value))

/** A word that cannot be sent now stays in its field. */
function holdWord(event: Event): void {
  if (seat.value?.canGuess || seat.value?.canTryWord) return
  event.preventDefault()
  event.stopPropagation()
  sayWhyNot()
}

function press(letter: string): void {
  if (!board.value) return
  if (seat.value?.canGuess) guess(keyOf(letter, board.value) ?? letter)
  else sayWhyNot()
}

function type(letter: string): void {
  // An Enter that follows the letter must not press the host's last button.
  if (board.value && !controls.value?.contains(document.activeElement))
    controls.value?.focus({ preventScroll: true })
  press(letter)
}

function guessWord(text: string): void {
  guess(text)
  // Out of the field, so that the next key is a letter again and a phone's keyboard closes.
  controls.value?.focus({ preventScroll: true })
}

useTyping({ letter: type, enter: () => undefined })

watch(warning, (text) => (notice.value = text === null ? undefined : () => text))
watch([() => room.value.step, () => seat.value?.member.id], () => (warning.value = null))
</script>

<template>
  <div ref="controls" class="controls" tabindex="-1">
    <SetterForm
      v-if="room.phase === 'SETTING' && seat?.isSetter"
      :language="room.language"
      :is-overlooked
      :is-paused="room.isPaused"
      :set-word
    />
    <!-- New keys for each member, so that the slip guard keeps a double tap from playing for two. -->
    <div
      v-else-if="board && seat"
      :key="seat.member.id"
      class="moves stack"
      :class="{ idle: !seat.canGuess }"
      @submit.capture="holdWord"
    >
      <LetterKeys :game="board" :pending :chosen="seat.vote" @press="press" />
      <WordField
        v-model:warning="warning"
        :game="board"
        :pending
        :consequence="t('rooms.move.hopeless')"
        @guess="guessWord"
      />
    </div>
  </div>
</template>

<style scoped>
.moves {
  gap: 0.4rem;
}

.idle :deep(.free) {
  border-color: var(--faint);
  color: var(--soft);
  background: none;
  cursor: default;
}

.moves :deep([aria-pressed='true']) {
  border: calc(var(--pen) * 2) solid var(--accent);
  font-weight: 750;
  color: var(--accent);
  background: var(--wash);
}
</style>
