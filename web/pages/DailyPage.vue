<script setup lang="ts">
import { useRouter } from 'vue-router'
import CopyButton from '../components/CopyButton.vue'
import DeadEnd from '../components/DeadEnd.vue'
import GameSurface from '../components/GameSurface.vue'
import WatchLink from '../components/WatchLink.vue'
import { useDailyGame } from '../composables/useDailyGame.js'
import { useShareOrigin } from '../composables/useShareOrigin.js'
import { shareText, spellDate } from '../lib/daily.js'

const router = useRouter()
const origin = useShareOrigin()
const { state, moves, problem, countdown, openToday } = useDailyGame()

const next = (): Promise<unknown> => (countdown.value === null ? openToday() : router.push('/'))
</script>

<template>
  <GameSurface
    v-if="state"
    v-bind="state"
    :next-label="countdown === null ? 'Today’s word' : 'Play on'"
    v-on="moves"
    @next="next"
  >
    <template #bar>
      <h1>
        Daily word <span v-if="state.game.date" class="date">{{ spellDate(state.game.date) }}</span>
      </h1>
      <WatchLink :player-id="state.game.player.id" />
    </template>
    <template #result>
      <dl>
        <div>
          <dt>Daily streak</dt>
          <dd>{{ state.game.player.stats.dailyStreak }}</dd>
        </div>
        <div>
          <dt>Next word</dt>
          <dd class="countdown">{{ countdown ?? 'Ready' }}</dd>
        </div>
      </dl>
    </template>
    <template #resultActions>
      <CopyButton :text="shareText(state.game, origin)" label="Share" />
    </template>
  </GameSurface>
  <DeadEnd v-else-if="problem" title="Today’s word is out of reach">
    {{ problem }}
    <template #actions
      ><button class="button primary" @click="openToday">Try again</button></template
    >
  </DeadEnd>
</template>

<style scoped>
.date {
  margin-left: 0.3em;
  font-size: 0.85rem;
  font-weight: 400;
  color: var(--soft);
}

dl {
  display: flex;
  gap: 1.5rem;
  line-height: 1.25;
}

/* Fixed, as the digits differ in width and would jog the line every second. */
dl > div {
  width: 6.5rem;
}

dt {
  font-size: 0.75rem;
  color: var(--soft);
}

dd {
  font-size: 1.15rem;
  font-weight: 650;
}

.countdown {
  font-variant-numeric: tabular-nums;
}
</style>
