<script setup lang="ts">
import { computed, onScopeDispose, ref, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import type { Wording } from '../locales/wording.js'
import PracticeOffer from '../practice/PracticeOffer.vue'
import AppIcon from '../ui/AppIcon.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import ErrorView from '../ui/ErrorView.vue'
import MixedText from '../ui/MixedText.vue'
import RichText from '../ui/RichText.vue'
import { useLater } from '../ui/useLater.js'
import GameSurface from './components/GameSurface.vue'
import { useOrdinaryGame } from './composables/useOrdinaryGame.js'
import { type OrdinaryOptions, isAtStake } from './game.js'
import { describeGame } from './wording.js'

const { state, moves, problem, available, options, resume, next, choose } = useOrdinaryGame()

const dialog = ref<'options' | 'replace' | null>(null)
const OptionsDialog = useLater(
  () => import('./components/OptionsDialog.vue'),
  () => dialog.value === 'options',
)
const refusal = ref<Wording | null>(null)
const wouldLose = computed(() => {
  if (state.value === null) return false
  const { game, pending, pendingActions = [] } = state.value
  return (
    isAtStake(game) || pending.length > 0 || pendingActions.some((kind) => kind !== 'NEXT_GAME')
  )
})

// Closing the options, or leaving the page, takes back a start that is still waiting.
let starting: AbortController | undefined
onScopeDispose(() => starting?.abort())
watch(dialog, () => {
  starting?.abort()
  refusal.value = null
})

function askForNewGame(): void {
  if (wouldLose.value) dialog.value = 'replace'
  else void next()
}

async function start(wanted: OrdinaryOptions): Promise<void> {
  starting = new AbortController()
  const { signal } = starting
  refusal.value = null
  const reason = await choose(wanted, signal)
  if (signal.aborted) return
  refusal.value = reason
  if (reason === null) dialog.value = null
}
</script>

<template>
  <div v-if="state">
    <h1 class="visually-hidden">{{ t('game.heading') }}</h1>
    <GameSurface v-bind="state" :next-label="t('game.newGame.action')" v-on="moves" @next="next">
      <template #bar>
        <button
          class="button options"
          aria-haspopup="dialog"
          :aria-busy="dialog === 'options' && !OptionsDialog"
          @click="dialog = 'options'"
        >
          <RichText text="game.options.button" :values="{ summary: describeGame(state.game) }"
            ><template #hidden="{ text }"
              ><span class="visually-hidden">{{ text }}</span></template
            ><template #summary="{ text }"
              ><span class="clipped summary"><MixedText :text /></span></template
          ></RichText>
          <AppIcon name="down" />
        </button>
        <RouterLink class="button" to="/climb"
          ><AppIcon name="climb" />{{ t('game.climb') }}</RouterLink
        >
      </template>
      <template #result><PracticeOffer class="practise" /></template>
      <template #actions>
        <button class="button quiet" :aria-busy="state.isOpening" @click="askForNewGame">
          <AppIcon name="again" />{{ t('game.newGame.action') }}
        </button>
      </template>
    </GameSurface>
    <OptionsDialog
      v-if="dialog === 'options' && OptionsDialog && available"
      :available
      :options
      :refusal="refusal?.() ?? null"
      :is-at-stake="wouldLose"
      :is-starting="state.isOpening"
      @choose="start"
      @close="dialog = null"
    />
    <ConfirmDialog
      v-if="dialog === 'replace'"
      :title="t('game.newGame.question')"
      :confirm-label="t('game.newGame.confirm')"
      :cancel-label="t('game.keepPlaying')"
      @confirm="next"
      @close="dialog = null"
    >
      {{ t('game.newGame.warning') }}
    </ConfirmDialog>
  </div>
  <ErrorView v-else-if="problem" :title="t('game.stopped')" :retry="resume">{{
    problem
  }}</ErrorView>
</template>

<style scoped>
.options {
  min-width: 0;
  padding-inline: 0.7rem 0.45rem;
  border-color: var(--line);
  font-weight: 450;
}

.practise {
  min-height: 1.5rem;
  font-weight: 550;
}

.summary {
  line-height: 1.5;
}
</style>
