<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { t } from '../locales/i18n.js'
import { type Board, shapeOf, spellBoard, wordsOf } from './board.js'
import { useSize } from './useSize.js'

const { game } = defineProps<{ game: Board; language: string }>()

const words = computed(() => wordsOf(game))
// The ruler has no height, so resizing the cells cannot resize it.
const ruler = useSize(useTemplateRef<HTMLElement>('rule'))
const sizes = computed(() => {
  const { cells, lines } = shapeOf(words.value)
  return { '--widest-cell': `${(0.99 * ruler.width) / cells}px`, '--lines': lines }
})
</script>

<template>
  <div
    class="board"
    role="img"
    :aria-label="t('common.board.label', { word: game.spelling ?? game.word ?? spellBoard(game) })"
  >
    <div ref="rule" />
    <div
      class="words"
      :class="{ won: game.status === 'WON' }"
      :style="sizes"
      :lang="language"
      translate="no"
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
.words {
  --cell: min(var(--largest-cell, 2.6rem) * 2 / (var(--lines) + 1), var(--widest-cell));
  /* It fills the width that it is given, and asks for none. */
  width: 0;
  min-width: 100%;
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
  inset: auto 16% 0.03em;
  border-top: max(2px, 0.075em) solid var(--ink);
  border-radius: 1em;
  rotate: -1.5deg;
}

/* A tile, so that an empty board does not look like an empty page. */
.cell:not(.given)::before {
  content: '';
  position: absolute;
  inset: 0.04em 5% -0.06em;
  border-radius: 0.22em;
  background: var(--tile);
}

.cell.found::before {
  background: var(--hit-wash);
}

.won .cell.found::before {
  background: var(--win-wash);
}

.cell.missed::before {
  background: var(--lost-wash);
}

.cell span {
  position: relative;
}

.cell:nth-child(3n + 2)::after {
  rotate: 1.5deg;
}

.cell.found::after {
  border-color: var(--hit);
}

.found span {
  animation: arrive 0.3s cubic-bezier(0.3, 1.5, 0.5, 1);
}

.won .cell {
  color: var(--win);
  animation: cheer 0.5s calc(var(--index) * 45ms + 0.15s);
}

.won .cell::after {
  border-top: max(3px, 0.14em) solid var(--gold);
}

.missed span {
  font-weight: 400;
  color: var(--lost);
  animation: appear 0.4s calc(var(--index) * 50ms) backwards;
}

.cell.missed::after {
  border-top-style: dotted;
  border-color: var(--lost);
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
