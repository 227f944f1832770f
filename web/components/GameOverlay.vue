<script setup lang="ts">
import { useNarration } from '../composables/useNarration.js'
import type { Game } from '../lib/game.js'
import type { PictureName } from '../lib/pictures/picture.js'
import GamePicture from './GamePicture.vue'
import GameTally from './GameTally.vue'
import WordBoard from './WordBoard.vue'

const { game } = defineProps<{ game: Game; picture: PictureName }>()

useNarration(() => game)
</script>

<template>
  <div :key="game.id" class="overlay-game">
    <GamePicture :name="picture" :game />
    <GameTally :game />
    <WordBoard class="across" :game :language="game.wordList.language" />
    <p class="across">{{ game.clue ?? game.message }}</p>
  </div>
</template>

<style scoped>
.overlay-game {
  --largest-cell: 3.5rem;
  --pen-texture: none;
  --soft: var(--ink);
  display: grid;
  grid-template-columns: minmax(0, 20rem) 7rem;
  align-items: center;
  gap: 0.75rem;
  width: fit-content;
  padding: 1rem;
  /* An outline in the paper's colour keeps the ink readable over any video. */
  filter: drop-shadow(1.5px 0 var(--paper)) drop-shadow(-1.5px 0 var(--paper))
    drop-shadow(0 1.5px var(--paper)) drop-shadow(0 -1.5px var(--paper));
}

.across {
  grid-column: 1 / -1;
  text-align: center;
}

p {
  contain: inline-size;
}
</style>
