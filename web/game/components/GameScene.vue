<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import MixedText from '../../ui/MixedText.vue'
import RichText from '../../ui/RichText.vue'
import WordBoard from '../../ui/WordBoard.vue'
import { useNarration } from '../composables/useNarration.js'
import type { Game } from '../game.js'
import { isEvil } from '../kinds.js'
import GamePicture from '../picture/GamePicture.vue'
import type { PictureName } from '../picture/picture.js'
import { gameMessage } from '../wording.js'
import GameCounters from './GameCounters.vue'
import WrongGuesses from './WrongGuesses.vue'

const { game, notice } = defineProps<{
  game: Game
  picture: PictureName
  /** Shown in place of the game's own message. */
  notice?: string
}>()
defineSlots<{ bar?: () => unknown; default?: () => unknown }>()

const message = computed(() => notice ?? gameMessage(game))
// The result gives the definition, which is the clue with nothing masked.
const clue = computed(() => (game.definition === null ? game.clue : null))

useNarration(() => game)
</script>

<template>
  <div class="scene">
    <div class="scene-bar"><slot name="bar" /></div>
    <div class="scene-picture"><GamePicture :key="game.id" :name="picture" :game /></div>
    <div class="scene-counters"><GameCounters :game /><WrongGuesses :game /></div>
    <div class="scene-word">
      <p v-if="clue !== null" class="scene-clue">
        <RichText text="game.clue" :values="{ clue: inLanguage(clue, game.wordList.language) }" />
      </p>
      <p v-else-if="isEvil(game)" class="scene-clue">{{ t('game.evil.rule') }}</p>
      <WordBoard :key="game.id" :game :language="game.wordList.language" />
      <p class="scene-message" :class="{ notice }">
        <span :key="message"><MixedText :text="message" /></span>
      </p>
    </div>
    <div class="scene-controls"><slot /></div>
  </div>
</template>

<style src="./scene.css"></style>
