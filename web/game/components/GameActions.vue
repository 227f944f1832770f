<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onMounted, ref, useTemplateRef, watch } from 'vue'
import type { HintKind } from '../../graphql/generated/operations.js'
import { locale, t } from '../../locales/i18n.js'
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

// Some languages' words leave no room for the icons. Only laying them out can tell.
const row = useTemplateRef<HTMLElement>('row')
function fit(): void {
  row.value?.classList.remove('tight')
  row.value?.classList.toggle('tight', row.value.scrollWidth > row.value.clientWidth)
}
onMounted(() => {
  fit()
  void document.fonts.ready.then(fit)
})
watch(locale, fit, { flush: 'post' })
useEventListener('resize', fit)
</script>

<template>
  <div ref="row" class="actions">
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

.tight :deep(.icon) {
  display: none;
}

/* On the narrowest phones, they would be cramped even where they fit. */
@media (width < 22rem) {
  .actions :deep(.icon) {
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
