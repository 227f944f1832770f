<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import MixedText from '../../ui/MixedText.vue'
import RichText from '../../ui/RichText.vue'
import WordBoard from '../../ui/WordBoard.vue'
import type { Celebration } from '../celebration.js'
import { useNarration } from '../composables/useNarration.js'
import { type Game, isOver } from '../game.js'
import { isEvil } from '../kinds.js'
import type { PictureName } from '../picture/picture.js'
import PictureScene from '../picture/PictureScene.vue'
import { clueOf, describeChange } from '../wording.js'
import GameCounters from './GameCounters.vue'
import WrongGuesses from './WrongGuesses.vue'

const { game, notice } = defineProps<{
  game: Game
  picture: PictureName
  /** Shown in place of the game's own message. */
  notice?: string
  celebration?: Celebration
}>()
defineSlots<{
  bar?: () => unknown
  picture?: () => unknown
  stage?: () => unknown
  default?: () => unknown
}>()

// The counters give the attempts left, and the board and the result tell of the end.
const message = computed(() => {
  if (game.status === 'ABANDONED') return notice ?? t('game.message.abandoned')
  return notice ?? (isOver(game) ? '' : describeChange(game))
})
// The result gives the definition, which is the clue with nothing masked.
const clue = computed(() => (game.definition === null ? clueOf(game) : null))

useNarration(() => game)
</script>

<template>
  <div class="scene" :class="{ silent: !message }">
    <div class="scene-bar"><slot name="bar" /></div>
    <div class="scene-stage">
      <slot name="picture"><PictureScene :key="game.id" :name="picture" :game :celebration /></slot>
      <GameCounters :game />
      <WrongGuesses class="missed" :game />
      <slot name="stage" />
    </div>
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

<style scoped src="./scene.css"></style>
<style scoped src="./stage.css"></style>
