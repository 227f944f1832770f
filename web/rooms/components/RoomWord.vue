<!-- The board, with its clue before the reveal and its meaning after. -->
<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import { asWord, inLanguage } from '../../locales/tagging.js'
import MixedText from '../../ui/MixedText.vue'
import RichText from '../../ui/RichText.vue'
import WordBoard from '../../ui/WordBoard.vue'
import { useRoom } from '../composables/useRoom.js'
import type { Puzzle } from '../room.js'

defineProps<{ puzzle: Puzzle | null }>()

const { room } = useRoom()
</script>

<template>
  <div v-if="puzzle && room.round" class="room-word stack">
    <p v-if="puzzle.clue !== null && room.round.definition === null" class="about">
      <RichText text="game.clue" :values="{ clue: inLanguage(puzzle.clue, room.language) }" />
    </p>
    <WordBoard
      :key="room.round.id"
      :game="{ ...puzzle, word: room.round.word, spelling: room.round.spelling }"
      :language="room.language"
    />
    <p
      v-if="room.round.spelling !== null && room.round.definition !== null"
      class="about"
      :lang="room.language"
    >
      <RichText
        text="game.result.definition"
        :values="{
          word: asWord(room.round.spelling, room.language),
          definition: room.round.definition,
        }"
      />
    </p>
    <p v-else-if="room.round.spelling && room.round.spelling !== room.round.word" class="about">
      <MixedText
        :text="t('rooms.reveal.word', { word: asWord(room.round.spelling, room.language) })"
      />
    </p>
  </div>
</template>

<style scoped>
.room-word {
  gap: 0.4em;
}

.about {
  line-height: 1.3;
  text-wrap: balance;
}

.about :deep(dfn) {
  font-style: normal;
  font-weight: 650;
}
</style>
