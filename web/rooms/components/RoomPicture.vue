<!-- The drawing that the host chose, over the attempts left and the letters missed. -->
<script setup lang="ts">
import { computed } from 'vue'
import PictureScene from '../../game/picture/PictureScene.vue'
import { t } from '../../locales/i18n.js'
import { useRoom } from '../composables/useRoom.js'
import { isLetter, type Puzzle } from '../room.js'

const { puzzle } = defineProps<{ puzzle: Puzzle | null }>()

const { room } = useRoom()
const state = computed(() => {
  const { maxAttempts } = room.value
  const { status = 'IN_PROGRESS', attemptsLeft = maxAttempts, guesses } = puzzle ?? {}
  return { status, attemptsLeft, maxAttempts, guesses }
})
const misses = computed(() => puzzle?.guesses.filter(({ text, isHit }) => !isHit && isLetter(text)))
</script>

<template>
  <div class="room-picture column">
    <div class="drawing fill">
      <PictureScene
        :key="room.round?.id"
        :name="room.picture === 'SNOWMAN' ? 'snowman' : 'gallows'"
        :game="state"
      />
    </div>
    <template v-if="state.status === 'IN_PROGRESS'">
      <p class="attempts">{{ t('rooms.room.attemptsLeft', { count: state.attemptsLeft }) }}</p>
      <ul class="misses row centred" :aria-label="t('game.wrongGuesses')">
        <li v-for="{ text } in misses" :key="text" :lang="room.language" translate="no">
          {{ text }}
        </li>
      </ul>
    </template>
  </div>
</template>

<style scoped>
.room-picture {
  min-width: 0;
  line-height: 1.25;
}

.drawing {
  position: relative;
  margin-bottom: 0.2em;
}

.attempts {
  font-weight: 600;
}

.misses {
  gap: 0 0.45em;
  min-height: 1.25em;
  font-size: 1.5em;
  color: var(--miss);
}

li {
  animation: appear 0.3s;
}
</style>
