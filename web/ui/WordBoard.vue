<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../locales/i18n.js'
import { type Board, cellsPerLine, spellBoard, wordsOf } from './board.js'

const { game } = defineProps<{ game: Board; language: string }>()

const words = computed(() => wordsOf(game))
</script>

<template>
  <div
    class="board"
    role="img"
    :aria-label="t('common.board.label', { word: game.word ?? spellBoard(game) })"
  >
    <div
      class="words"
      :class="{ won: game.status === 'WON' }"
      :style="{ '--cells': cellsPerLine(words) }"
      :lang="language"
    >
      <span v-for="(word, position) in words" :key="position" class="word">
        <span
          v-for="{ index, character, kind } in word"
          :key="index"
          class="cell"
          :class="kind"
          :style="{ '--index': index }"
        >
          <span v-if="character">{{ character }}</span>
        </span>
      </span>
    </div>
  </div>
</template>

<style scoped>
.board {
  container-type: inline-size;
}

.words {
  --cell: min(var(--largest-cell, 2.6rem), 99cqi / var(--cells));
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
  gap: 0.2em var(--cell);
  font-size: calc(var(--cell) * 1.02);
  font-weight: 600;
  line-height: 1.3;
}

.word {
  display: flex;
  flex-wrap: wrap;
  justify-content: center;
}

.cell {
  position: relative;
  display: flex;
  justify-content: center;
  width: var(--cell);
  height: 1.45em;
}

.cell:not(.given)::after {
  content: '';
  position: absolute;
  inset: auto 11% 0;
  border-top: max(2px, 0.075em) solid var(--ink);
  border-radius: 1em;
  rotate: -1.5deg;
}

.cell:nth-child(3n + 2)::after {
  rotate: 1.5deg;
}

.found span {
  animation: arrive 0.3s cubic-bezier(0.3, 1.5, 0.5, 1);
}

.won .cell {
  color: var(--accent);
  animation: cheer 0.5s calc(var(--index) * 45ms + 0.15s);
}

.missed span {
  font-weight: 300;
  color: var(--accent);
  animation: appear 0.4s calc(var(--index) * 50ms) backwards;
}

.cell.missed::after {
  border-top-style: dotted;
  border-color: var(--accent);
  border-radius: 0;
}

@keyframes arrive {
  from {
    opacity: 0;
    scale: 0.5;
    translate: 0 -0.3em;
  }
}

@keyframes cheer {
  40% {
    translate: 0 -0.3em;
  }
}
</style>
