<script setup lang="ts">
import { useNarration } from '../composables/useNarration.js'
import type { Game } from '../lib/game.js'
import type { PictureName } from '../lib/pictures/picture.js'
import { gameMessage } from '../lib/wording.js'
import GamePicture from './GamePicture.vue'
import GameTally from './GameTally.vue'
import WordBoard from './WordBoard.vue'
import WrongGuesses from './WrongGuesses.vue'

const { game } = defineProps<{ game: Game; picture: PictureName }>()

useNarration(() => game)
</script>

<template>
  <div :key="game.id" class="overlay-game">
    <GamePicture class="outlined" :name="picture" :game />
    <div class="label side"><GameTally :game /><WrongGuesses :game /></div>
    <WordBoard class="outlined across" :game :language="game.wordList.language" />
    <div class="label across">
      <p v-if="game.clue !== null"><strong>Clue:</strong> {{ game.clue }}</p>
      <p>{{ gameMessage(game) }}</p>
    </div>
  </div>
</template>

<style scoped>
.overlay-game {
  --largest-cell: 3.5rem;
  --pen-texture: none;
  display: grid;
  grid-template-columns: 18rem 9rem;
  align-items: center;
  gap: 0.75rem;
  padding: 1rem;
}

/* To be read over any video, thick lines get an outline and small print a label. */
.outlined {
  filter: drop-shadow(0.1rem 0 var(--paper)) drop-shadow(-0.1rem 0 var(--paper))
    drop-shadow(0 0.1rem var(--paper)) drop-shadow(0 -0.1rem var(--paper));
}

.outlined :deep(.guide) {
  display: none;
}

.label {
  padding: 0.5rem 0.75rem;
  border-radius: var(--corners);
  background: var(--paper);
  overflow-wrap: anywhere;
}

.side {
  display: grid;
  grid-template-rows: auto 1fr;
  gap: 0.3rem;
  height: 13rem;
}

.across {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
