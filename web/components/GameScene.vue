<script setup lang="ts">
import { computed } from 'vue'
import { useNarration } from '../composables/useNarration.js'
import type { Game } from '../lib/game.js'
import type { PictureName } from '../lib/pictures/picture.js'
import { EVIL_MODE, gameMessage } from '../lib/wording.js'
import GamePicture from './GamePicture.vue'
import GameTally from './GameTally.vue'
import WordBoard from './WordBoard.vue'
import WrongGuesses from './WrongGuesses.vue'

const { game, notice } = defineProps<{
  game: Game
  picture: PictureName
  /** Shown in place of the server's message. */
  notice?: string
}>()
defineSlots<{ bar?: () => unknown; default?: () => unknown }>()

const message = computed(() => notice ?? gameMessage(game))
// The result gives the definition, which is the clue with nothing masked.
const showsClue = computed(() => game.clue !== null && game.definition === null)

useNarration(() => game)
</script>

<template>
  <div class="scene">
    <div class="scene-bar"><slot name="bar" /></div>
    <div class="scene-picture"><GamePicture :key="game.id" :name="picture" :game /></div>
    <div class="scene-tally"><GameTally :game /><WrongGuesses :game /></div>
    <div class="scene-word">
      <p v-if="showsClue" class="scene-clue"><strong>Clue:</strong> {{ game.clue }}</p>
      <p v-else-if="game.mode === 'EVIL'" class="scene-clue">{{ EVIL_MODE }}</p>
      <WordBoard :key="game.id" :game :language="game.wordList.language" />
      <p class="scene-message" :class="{ notice }">
        <span :key="message">{{ message }}</span>
      </p>
    </div>
    <div class="scene-controls"><slot /></div>
  </div>
</template>

<style src="../styles/scene.css"></style>
