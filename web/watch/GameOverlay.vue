<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import GameTally from '../game/components/GameTally.vue'
import WrongGuesses from '../game/components/WrongGuesses.vue'
import type { Game } from '../game/game.js'
import GamePicture from '../game/picture/GamePicture.vue'
import type { PictureName } from '../game/picture/picture.js'
import { gameMessage } from '../game/wording.js'
import { inLanguage } from '../locales/tagging.js'
import MixedText from '../ui/MixedText.vue'
import RichText from '../ui/RichText.vue'
import { useSize } from '../ui/useSize.js'
import WordBoard from '../ui/WordBoard.vue'

const { game } = defineProps<{ game: Game; picture: PictureName }>()

// A wrong word can be any text at all, which must not get onto a stream.
const lettersOnly = computed(() => ({
  ...game,
  guesses: game.guesses.filter(({ kind }) => kind !== 'WORD'),
}))

// Nobody can scroll a stream, so a long phrase or clue makes everything smaller.
const content = useSize(useTemplateRef<HTMLElement>('overlay'))
const frame = useWindowSize()
const scale = computed(() => Math.min(1, frame.height.value / content.height))
</script>

<template>
  <div :key="game.id" ref="overlay" class="overlay-game" :style="{ scale }">
    <GamePicture class="outlined" :name="picture" :game />
    <div class="label side"><GameTally :game /><WrongGuesses :game="lettersOnly" /></div>
    <WordBoard class="outlined across" :game :language="game.wordList.language" />
    <div class="label across">
      <p v-if="game.clue !== null">
        <RichText
          text="game.clue"
          :values="{ clue: inLanguage(game.clue, game.wordList.language) }"
        />
      </p>
      <p><MixedText :text="gameMessage(game, { namesWrongWord: false })" /></p>
    </div>
  </div>
</template>

<style scoped>
.overlay-game {
  --largest-cell: 3.5rem;
  --pen-texture: none;
  position: fixed;
  transform-origin: top left;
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
