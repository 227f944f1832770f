<script setup lang="ts">
import { ref } from 'vue'
import type { HintKind } from '../graphql/generated/operations.js'
import type { Game } from '../lib/game.js'
import AppIcon from './AppIcon.vue'
import ConfirmDialog from './ConfirmDialog.vue'

defineProps<{ game: Game }>()
const emit = defineEmits<{ hint: [kind: HintKind]; giveUp: [] }>()

const isAsking = ref(false)
</script>

<template>
  <div class="actions">
    <template v-if="game.mode !== 'EVIL'">
      <button
        class="button quiet"
        aria-label="Clue, for one attempt"
        title="Show a clue. Costs one attempt."
        :aria-disabled="game.clue !== null"
        @click="game.clue === null && emit('hint', 'CLUE')"
      >
        <AppIcon name="clue" />Clue
      </button>
      <button
        class="button quiet"
        aria-label="Letter, for one attempt"
        title="Reveal a letter. Costs one attempt."
        :aria-disabled="game.hintsTaken.includes('LETTER')"
        @click="game.hintsTaken.includes('LETTER') || emit('hint', 'LETTER')"
      >
        <AppIcon name="letter" />Letter
      </button>
    </template>
    <button class="button quiet" @click="isAsking = true"><AppIcon name="flag" />Give up</button>
    <slot />
    <ConfirmDialog
      v-if="isAsking"
      title="Give up?"
      confirm-label="Give up"
      cancel-label="Keep playing"
      @confirm="emit('giveUp')"
      @close="isAsking = false"
    >
      You will see the word, and the game counts as a loss.
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  justify-content: space-around;
}

.actions > :deep(.button) {
  gap: 0.25em;
  min-height: 2.4rem;
  padding-inline: clamp(0.1rem, 1vw, 0.7rem);
  font-size: clamp(0.75rem, 3.6vw, 0.9rem);
  white-space: nowrap;
}
</style>
