<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import AppIcon from '../components/AppIcon.vue'
import ConfirmDialog from '../components/ConfirmDialog.vue'
import DeadEnd from '../components/DeadEnd.vue'
import GameSurface from '../components/GameSurface.vue'
import OptionsDialog from '../components/OptionsDialog.vue'
import WatchLink from '../components/WatchLink.vue'
import { useOrdinaryGame } from '../composables/useOrdinaryGame.js'
import { type Choice, isAtStake } from '../lib/game.js'
import { describeGame } from '../lib/wording.js'

const { state, moves, problem, offer, choice, resume, next, choose } = useOrdinaryGame()

const dialog = ref<'options' | 'replace' | null>(null)
const refusal = ref<string | null>(null)
const wouldLose = computed(
  () => state.value !== null && (isAtStake(state.value.game) || state.value.pending.length > 0),
)
const streak = computed(() =>
  state.value?.game.status === 'WON' ? state.value.game.player.stats.currentStreak : 0,
)

watch(dialog, () => (refusal.value = null))

function askForNewGame(): void {
  if (wouldLose.value) dialog.value = 'replace'
  else void next()
}

async function start(wanted: Choice): Promise<void> {
  refusal.value = await choose(wanted)
  if (refusal.value === null) dialog.value = null
}
</script>

<template>
  <div v-if="state">
    <h1 class="visually-hidden">Guess the word</h1>
    <GameSurface v-bind="state" next-label="New game" v-on="moves" @next="next">
      <template #bar>
        <button class="button options" aria-haspopup="dialog" @click="dialog = 'options'">
          <span class="visually-hidden">Game options: </span>
          <span class="summary">{{ describeGame(state.game) }}</span>
          <AppIcon name="down" />
        </button>
        <WatchLink :player-id="state.game.player.id" />
      </template>
      <template #result>
        <p v-if="streak > 1" class="soft">{{ streak }} wins in a row</p>
      </template>
      <template #actions>
        <button class="button quiet" @click="askForNewGame">
          <AppIcon name="again" />New game
        </button>
      </template>
    </GameSurface>
    <OptionsDialog
      v-if="dialog === 'options' && offer"
      :offer
      :choice
      :refusal
      :is-at-stake="wouldLose"
      @choose="start"
      @close="dialog = null"
    />
    <ConfirmDialog
      v-if="dialog === 'replace'"
      title="Start a new game?"
      confirm-label="Take the loss"
      cancel-label="Keep playing"
      @confirm="next"
      @close="dialog = null"
    >
      The game you have started will count as a loss.
    </ConfirmDialog>
  </div>
  <DeadEnd v-else-if="problem" title="The game cannot go on">
    {{ problem }}
    <template #actions><button class="button primary" @click="resume">Try again</button></template>
  </DeadEnd>
</template>

<style scoped>
.options {
  min-width: 0;
  padding-inline: 0.7rem 0.45rem;
  border-color: var(--line);
  font-weight: 450;
}

.summary {
  overflow: hidden;
  line-height: 1.5;
  text-overflow: ellipsis;
}
</style>
