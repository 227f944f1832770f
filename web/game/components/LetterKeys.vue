<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Puzzle } from '../game.js'
import { keyRows, useKeyOrder } from '../keyboard.js'

const { game, pending } = defineProps<{
  game: Omit<Puzzle, 'board' | 'digraphs'>
  pending: string[]
  /** The letter voted for. */
  chosen?: string | null
}>()
defineEmits<{ press: [letter: string] }>()

const order = useKeyOrder()

function stateOf(letter: string): 'free' | 'pending' | 'hit' | 'miss' {
  const guess = game.guesses.find(({ text }) => text === letter)
  if (guess) return guess.isHit ? 'hit' : 'miss'
  return pending.includes(letter) ? 'pending' : 'free'
}

const letters = computed(() => game.keys.map(({ letter }) => letter))
const rows = computed(() => keyRows(letters.value, game.wordList.language, order.value))
const columns = computed(() => Math.max(...rows.value.map((row) => row.length)))

// The grid's columns are half a key wide, so that a shorter row can be centred.
const keys = computed(() =>
  rows.value.flatMap((row, line) =>
    row.map((letter, index) => ({
      letter,
      state: stateOf(letter),
      gridArea: `${line + 1} / ${columns.value - row.length + 2 * index + 1} / auto / span 2`,
    })),
  ),
)
</script>

<template>
  <div
    class="keys"
    role="group"
    :aria-label="t('game.keys.label')"
    :style="{ '--halves': 2 * columns, '--rows': rows.length }"
  >
    <!-- Not `disabled`, which would drop the focus of someone playing by keyboard. -->
    <button
      v-for="{ letter, state, gridArea } in keys"
      :key="letter"
      :style="{ gridArea }"
      :class="state"
      :aria-label="t(`game.keys.states.${state}`, { letter })"
      :lang="state === 'free' ? game.wordList.language : undefined"
      :aria-disabled="state !== 'free'"
      :aria-pressed="letter === chosen || undefined"
      @click="$emit('press', letter)"
    >
      <span :lang="game.wordList.language" translate="no">{{ letter }}</span>
    </button>
  </div>
</template>

<style scoped>
.keys {
  --gap: clamp(0.15rem, 1vmin - 0.05rem, 0.4rem);
  display: grid;
  grid-template: repeat(var(--rows), minmax(0, 1fr)) / repeat(var(--halves), minmax(0, 1fr));
  gap: var(--gap);
  /* A fourth row takes its height from the other three, and none from the game. */
  height: calc(var(--key-height) * 3 + var(--gap) * 2);
  font-size: min(var(--key-height) * (0.68 - var(--rows) * 0.07), 7.5vw);
  user-select: none;
}

button {
  position: relative;
  border: solid var(--line);
  border-width: calc(var(--pen) / 2) calc(var(--pen) / 2) calc(var(--pen) * 1.5);
  border-radius: var(--corners);
  font-weight: 550;
  line-height: 1;
  background: var(--raised);
  transition:
    background-color 0.15s,
    scale 0.08s;
}

button:nth-child(2n) {
  border-radius: 0.5rem 0.75rem 0.55rem 0.7rem;
}

@media (hover: hover) {
  .free:hover {
    border-color: var(--accent);
    color: var(--accent);
  }
}

.free:active,
.pending {
  border: var(--pen) dashed var(--accent);
  background: var(--wash);
  scale: 0.92;
}

.hit {
  border-color: var(--hit);
  color: var(--on-accent);
  background: var(--hit);
  cursor: default;
}

.miss {
  border-color: transparent;
  font-weight: 400;
  color: var(--miss);
  background: var(--miss-wash);
  cursor: default;
}

.miss::after {
  content: '';
  position: absolute;
  top: 52%;
  left: calc(50% - 0.65em);
  width: 1.3em;
  border-top: calc(var(--pen) * 0.75) solid;
  rotate: -42deg;
  animation: strike 0.2s ease-out;
}

@media (forced-colors: active) {
  .hit {
    border: 0.3rem double;
  }
}

@keyframes strike {
  from {
    scale: 0 1;
  }
}
</style>
