<script setup lang="ts">
import { computed } from 'vue'
import { againstPool } from '../climb/climb.js'
import ClimbHeight from '../climb/ClimbHeight.vue'
import ClimbPicture from '../climb/ClimbPicture.vue'
import GameCounters from '../game/components/GameCounters.vue'
import WrongGuesses from '../game/components/WrongGuesses.vue'
import type { Game } from '../game/game.js'
import GamePicture from '../game/picture/GamePicture.vue'
import type { PictureName } from '../game/picture/picture.js'
import { clueOf, gameMessage } from '../game/wording.js'
import { inLanguage } from '../locales/tagging.js'
import MixedText from '../ui/MixedText.vue'
import RichText from '../ui/RichText.vue'
import StreamOverlay from '../ui/StreamOverlay.vue'
import WordBoard from '../ui/WordBoard.vue'

const { game } = defineProps<{ game: Game; picture: PictureName; isCovered: boolean }>()

const clue = computed(() => clueOf(game))

// A wrong word can be any text at all, which must not get onto a stream.
const lettersOnly = computed(() => ({
  ...game,
  guesses: game.guesses.filter(({ kind }) => kind !== 'WORD'),
}))
</script>

<template>
  <StreamOverlay :key="game.id" class="overlay-game">
    <div v-if="game.climb" class="mountain"><ClimbPicture :game /></div>
    <GamePicture v-else class="outlined" :name="picture" :game />
    <div class="label side">
      <ClimbHeight v-if="game.climb" :game />
      <GameCounters :game="againstPool(game)" />
      <WrongGuesses v-if="!isCovered" :game="lettersOnly" />
    </div>
    <WordBoard v-if="!isCovered" class="outlined across" :game :language="game.wordList.language" />
    <p v-if="isCovered" class="label across">
      <RichText text="watch.cover.overlay" :values="{ option: '&reveal' }" />
    </p>
    <div v-else class="label across">
      <p v-if="clue !== null">
        <RichText text="game.clue" :values="{ clue: inLanguage(clue, game.wordList.language) }" />
      </p>
      <p><MixedText :text="gameMessage(game, { namesWrongWord: false })" /></p>
    </div>
  </StreamOverlay>
</template>

<style scoped>
.overlay-game {
  --largest-cell: 3.5rem;
  grid-template-columns: 18rem 9rem;
  align-items: center;
  gap: 0.75rem;
}

/* To be read over any video, thick lines get an outline and small print a label. */
.outlined {
  filter: drop-shadow(0.1rem 0 var(--paper)) drop-shadow(-0.1rem 0 var(--paper))
    drop-shadow(0 0.1rem var(--paper)) drop-shadow(0 -0.1rem var(--paper));
}

.outlined :deep(.guide) {
  display: none;
}

.mountain {
  position: relative;
  height: 16rem;
}

.mountain + .side {
  grid-template-rows: auto auto minmax(0, 1fr);
  height: 16rem;
}

.side {
  display: grid;
  grid-template-rows: auto minmax(0, 1fr);
  gap: 0.3rem;
  height: 13rem;
}

.across {
  grid-column: 1 / -1;
  text-align: center;
}
</style>
