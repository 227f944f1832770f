<script setup lang="ts">
import { computed, ref } from 'vue'
import type { HintKind } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import type { Action, Game } from '../game.js'
import { isEvil } from '../kinds.js'

const { game, pending = [] } = defineProps<{ game: Game; pending?: Action[] }>()
const emit = defineEmits<{ hint: [kind: HintKind]; giveUp: [] }>()

const HINTS = [
  { kind: 'CLUE', icon: 'clue' },
  { kind: 'LETTER', icon: 'letter' },
] as const

const isAsking = ref(false)
const isOffered = (kind: HintKind): boolean =>
  kind === 'CLUE' ? game.hasHiddenClue === true : !isEvil(game)

// A spent hint keeps its place, so that the focus stays and no other button slides under a finger.
const hints = computed(() =>
  HINTS.map((hint) => ({ ...hint, isSpent: game.hintsTaken.includes(hint.kind) })).filter(
    ({ kind, isSpent }) => isSpent || isOffered(kind),
  ),
)
</script>

<template>
  <div class="actions">
    <button
      v-for="{ kind, icon, isSpent } in hints"
      :key="kind"
      class="button quiet"
      :aria-disabled="isSpent"
      :aria-busy="pending.includes(kind)"
      @click="isSpent || emit('hint', kind)"
    >
      <AppIcon :name="icon" /><span
        >{{ t(`game.hints.${kind}`) }}
        <small>{{ t('common.count.attempts', { count: 1 }) }}</small></span
      >
    </button>
    <button class="button quiet" :aria-busy="pending.includes('GIVE_UP')" @click="isAsking = true">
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
      {{ t(game.climb ? 'game.giveUp.endsClimb' : 'game.giveUp.warning') }}
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.actions {
  display: flex;
  justify-content: space-around;
  column-gap: 0.2rem;
}

.actions > :deep(.button) {
  gap: 0.25em;
  min-height: calc(var(--control-height) - 0.2rem);
  padding-inline: clamp(0rem, 1vw - 0.5rem, 0.6rem);
  font-size: clamp(0.75rem, 0.65rem + 0.55vmin, 1rem);
  line-height: 1.15;
  text-align: start;
}

small {
  display: block;
  font-size: 0.75rem;
  font-weight: 400;
  white-space: nowrap;
}

/* With no room for the icons, the words alone. */
@media (width < 22rem) {
  .actions :deep(.icon) {
    display: none;
  }
}

/* Greek has the longest of these words. */
@media (width < 25rem) {
  .actions:lang(el) :deep(.icon) {
    display: none;
  }
}

@media (width < 19rem) {
  .actions {
    flex-wrap: wrap;
    column-gap: 1rem;
  }
}
</style>
