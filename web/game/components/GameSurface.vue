<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { isConnectionLost } from '../../graphql/connection.js'
import { isConnectionSlow } from '../../graphql/fetch.js'
import type { HintKind } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import SoundButton from '../../ui/SoundButton.vue'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { useCelebration } from '../celebration.js'
import { useSounds } from '../composables/useSounds.js'
import { useTyping } from '../composables/useTyping.js'
import { isOver, type PlayState } from '../game.js'
import { keyOf } from '../letters.js'
import GameActions from './GameActions.vue'
import GameResult from './GameResult.vue'
import GameScene from './GameScene.vue'
import LetterKeys from './LetterKeys.vue'
import WordField from './WordField.vue'

const {
  game,
  notice,
  isOpening,
  pendingActions = [],
} = defineProps<PlayState & { nextLabel: string }>()
const emit = defineEmits<{ guess: [text: string]; hint: [kind: HintKind]; giveUp: []; next: [] }>()
defineSlots<{
  /** The line above the picture. */
  bar?: () => unknown
  /** In place of the gallows or the snowman. */
  picture?: () => unknown
  /** More buttons beside "Give up". */
  actions?: () => unknown
  /** More to say, and more buttons, once the game is over. */
  result?: () => unknown
  resultActions?: () => unknown
}>()

const { announce } = useAnnouncer()
const controls = useTemplateRef<HTMLElement>('controls')
const warning = ref<string | null>(null)
const stage = computed(() => `${game.id} ${game.status}`)
const celebration = useCelebration(() => game)

const isHeldUp = computed(() => isConnectionLost.value || isConnectionSlow.value)
const waitingFor = computed(() => {
  const action = pendingActions.at(-1)
  return action && isHeldUp.value ? t(`game.waiting.${action}`) : undefined
})

const takeFocus = (): void => controls.value?.focus({ preventScroll: true })

function press(letter: string): void {
  // Typing may run ahead of a game that is a moment away, but not of one that is held up.
  if (isOpening ? !isHeldUp.value : !isOver(game)) emit('guess', keyOf(letter, game) ?? letter)
}

function guessWord(text: string): void {
  emit('guess', text)
  // Out of the field, so that the next key is a letter again and a phone's keyboard closes.
  takeFocus()
}

function next(): void {
  if (isOver(game) && !isOpening) emit('next')
}

useTyping({ letter: press, enter: next })
useSounds(() => game, celebration)

// The keys and the result replace each other; the focus must not be lost with them.
watch(stage, takeFocus, { flush: 'post' })
watch([stage, () => game.version], () => (warning.value = null))
watch(warning, (text) => text !== null && announce(text))
watch(
  () => notice,
  (latest) => latest && announce(latest()),
)
</script>

<template>
  <GameScene :game :picture :celebration :notice="warning ?? waitingFor ?? notice?.()">
    <template #bar><slot name="bar" /></template>
    <template #picture><slot name="picture" /></template>
    <template #stage><SoundButton /></template>
    <div ref="controls" class="controls" tabindex="-1">
      <GameResult v-if="isOver(game)" :key="game.id" :game :celebration>
        <slot name="result" />
        <template #actions>
          <button
            class="button primary"
            aria-keyshortcuts="Enter"
            :aria-busy="isOpening"
            @click="next"
          >
            {{ nextLabel }}<AppIcon class="shortcut" name="enter" />
          </button>
          <slot name="resultActions" />
        </template>
      </GameResult>
      <div v-else :key="stage" class="moves" :inert="isOpening">
        <LetterKeys :game :pending @press="press" />
        <WordField v-model:warning="warning" :game :pending @guess="guessWord" />
        <GameActions
          :game
          :pending="pendingActions"
          @hint="emit('hint', $event)"
          @give-up="emit('giveUp')"
        >
          <slot name="actions" />
        </GameActions>
      </div>
    </div>
  </GameScene>
</template>

<style scoped>
.controls,
.moves {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
}

.moves {
  align-content: space-between;
}

/* The delay keeps a quick change of game from flickering. */
.moves[inert] {
  opacity: 0.5;
  transition: opacity 0.2s 0.3s;
}

@media (hover: none), (width < 60rem) {
  .shortcut {
    display: none;
  }
}
</style>
