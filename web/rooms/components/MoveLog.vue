<!-- Who guessed what, and what it earned: the latest first. -->
<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import MixedText from '../../ui/MixedText.vue'
import { useRoom } from '../composables/useRoom.js'
import { describeMove } from '../wording.js'

const { rows } = defineProps<{ rows: number; namesWrongWord?: boolean }>()

const { room } = useRoom()
const moves = computed(() => {
  const { moves = [], puzzle } = room.value.round ?? {}
  // If the host gave the word up, the last guess would seem to be what ended it.
  const isGivenUp = puzzle?.status === 'LOST' && puzzle.attemptsLeft > 0
  return isGivenUp ? [] : moves.slice(-rows).reverse()
})
</script>

<template>
  <ol class="log" :aria-label="t('rooms.move.log')">
    <li v-for="move in moves" :key="move.guess.text" :class="{ hit: move.guess.isHit }">
      <MixedText :text="describeMove(move, room.language, namesWrongWord)" />
    </li>
  </ol>
</template>

<style scoped>
.log {
  line-height: 1.3;
  overflow-wrap: anywhere;
}

li {
  text-wrap: balance;
  animation: appear 0.3s;
}

li:first-child {
  font-weight: 600;
  color: var(--miss);
}

.hit:first-child {
  color: var(--hit);
}

li + li {
  margin-top: 0.3em;
  font-size: max(0.8em, 0.75rem);
  color: var(--soft);
}
</style>
