<script setup lang="ts">
import { useNarration } from '../composables/useNarration.js'
import { type Game, isOver } from '../lib/game.js'
import type { PictureName } from '../lib/pictures/picture.js'
import { EVIL_MODE } from '../lib/wording.js'
import GamePicture from './GamePicture.vue'
import GameTally from './GameTally.vue'
import WordBoard from './WordBoard.vue'

const { game } = defineProps<{
  game: Game
  picture: PictureName
  /** Shown in place of the server's message. */
  notice?: string
}>()
defineSlots<{ bar?: () => unknown; default?: () => unknown }>()

useNarration(() => game)
</script>

<template>
  <div class="scene" :class="{ over: isOver(game) }">
    <div class="scene-bar"><slot name="bar" /></div>
    <div class="scene-picture"><GamePicture :key="game.id" :name="picture" :game /></div>
    <GameTally class="scene-tally" :game />
    <div class="scene-word">
      <p v-if="game.clue !== null" class="scene-clue"><strong>Clue:</strong> {{ game.clue }}</p>
      <p v-else-if="game.mode === 'EVIL'" class="scene-clue">{{ EVIL_MODE }}</p>
      <WordBoard :key="game.id" :game :language="game.wordList.language" />
      <p class="scene-message" :class="{ notice }">{{ notice ?? game.message }}</p>
    </div>
    <div class="scene-controls"><slot /></div>
  </div>
</template>

<style src="../styles/scene.css"></style>
