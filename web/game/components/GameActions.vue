<script setup lang="ts">
import { computed, ref } from 'vue'
import type { HintKind } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import type { Game } from '../game.js'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ hint: [kind: HintKind]; giveUp: [] }>()

const HINTS = [
  { kind: 'CLUE', icon: 'clue' },
  { kind: 'LETTER', icon: 'letter' },
] as const

const isAsking = ref(false)
const hints = computed(() =>
  (game.mode === 'EVIL' ? [] : HINTS).map((hint) => ({
    ...hint,
    // An author's clue shows without being taken.
    isSpent: hint.kind === 'CLUE' ? game.clue !== null : game.hintsTaken.includes(hint.kind),
  })),
)
</script>

<template>
  <div class="actions">
    <button
      v-for="{ kind, icon, isSpent } in hints"
      :key="kind"
      class="button quiet"
      :aria-disabled="isSpent"
      @click="isSpent || emit('hint', kind)"
    >
      <AppIcon :name="icon" /><span
        >{{ t(`game.hints.${kind}`) }}
        <small>{{ t('common.count.attempts', { count: 1 }) }}</small></span
      >
    </button>
    <button class="button quiet" @click="isAsking = true">
      <AppIcon name="flag" />{{ t('game.giveUp.action') }}
    </button>
    <slot />
    <ConfirmDialog
      v-if="isAsking"
      :title="t('game.giveUp.question')"
      :confirm-label="t('game.giveUp.action')"
      :cancel-label="t('game.keepPlaying')"
      @confirm="emit('giveUp')"
      @close="isAsking = false"
    >
      {{ t('game.giveUp.warning') }}
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.actions {
  container-type: inline-size;
  display: flex;
  justify-content: space-around;
}

.actions > :deep(.button) {
  gap: 0.25em;
  min-height: 2.4rem;
  padding-inline: clamp(0rem, 1vw - 0.3rem, 0.7rem);
  font-size: clamp(0.75rem, 3.8cqi, 0.9rem);
  text-align: start;
  white-space: nowrap;
}

small {
  display: block;
  font-size: 0.75em;
  font-weight: 400;
}
</style>
