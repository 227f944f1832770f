<script setup lang="ts">
import GameTally from '../game/components/GameTally.vue'
import WrongGuesses from '../game/components/WrongGuesses.vue'
import { useNarration } from '../game/composables/useNarration.js'
import type { Game } from '../game/game.js'
import GamePicture from '../game/picture/GamePicture.vue'
import type { PictureName } from '../game/picture/picture.js'
import { gameMessage } from '../game/wording.js'
import RichText from '../ui/RichText.vue'
import WordBoard from '../ui/WordBoard.vue'

const { game } = defineProps<{ game: Game; picture: PictureName }>()

useNarration(() => game)
</script>

<template>
  <div :key="game.id" class="overlay-game">
    <GamePicture class="outlined" :name="picture" :game />
    <div class="label side"><GameTally :game /><WrongGuesses :game /></div>
    <WordBoard class="outlined across" :game :language="game.wordList.language" />
    <div class="label across">
      <p v-if="game.clue !== null"><RichText text="game.clue" :values="{ clue: game.clue }" /></p>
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
