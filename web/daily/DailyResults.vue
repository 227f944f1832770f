<!-- How everyone did at a daily word that the player has won or lost. -->
<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Game } from '../game/game.js'
import { DailyResultsDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { formatChance, t } from '../locales/i18n.js'
import AppDialog from '../ui/AppDialog.vue'
import type { Column } from '../ui/chart-column.js'
import ColumnChart from '../ui/ColumnChart.vue'
import { standingOf } from './standing.js'

const { game } = defineProps<{ game: Game }>()

// A failure goes unsaid: the player's own result is whole without these, and the next look asks again.
const { data, refresh } = useData((query) =>
  query(DailyResultsDocument, { date: game.date, wordListId: game.wordList.id }),
)
const results = computed(() => data.value?.dailyResults)
const standing = computed(() => results.value && standingOf(game, results.value))
const isOpen = ref(false)

useEventListener('focus', () => void refresh())

function open(): void {
  isOpen.value = true
  void refresh()
}

const columns = computed((): Column[] => {
  const { winsByAttemptsUsed = [], losses = 0 } = results.value ?? {}
  const markFor = (used: number | null): string | undefined =>
    standing.value?.used === used ? t('daily.you') : undefined
  const wins = Array.from({ length: game.maxAttempts }, (_, used) => {
    const count = winsByAttemptsUsed[used] ?? 0
    const description = t('daily.column', { used, players: count })
    return { label: String(used), count, description, mark: markFor(used) }
  })
  const description = t('daily.losses', { players: losses })
  return [...wins, { label: '×', count: losses, description, mark: markFor(null), isLost: true }]
})
const most = computed(() => Math.max(...columns.value.map(({ count }) => count)))
</script>

<template>
  <template v-if="standing">
    <button class="button quiet everyone" aria-haspopup="dialog" @click="open">
      <span class="bars">
        <i
          v-for="{ label, count, mark } in columns"
          :key="label"
          :class="{ mark }"
          :style="{ '--share': count / most }"
        />
      </span>
      {{ t('daily.place', { place: standing.place, players: standing.players }) }}
    </button>
    <AppDialog v-if="isOpen" :title="t('daily.everyone')" @close="isOpen = false">
      <p>
        <strong>{{
          t('daily.place', { place: standing.place, players: standing.players })
        }}</strong>
        · {{ t('daily.found', { share: formatChance(standing.winners / standing.players) }) }}
      </p>
      <ColumnChart :columns />
      <p class="soft small">{{ t('daily.legend') }}</p>
    </AppDialog>
  </template>
</template>

<style scoped>
.everyone {
  gap: 0.6rem;
  min-height: 2rem;
  padding-block: 0;
  color: var(--accent);
  text-decoration: underline;
}

.bars {
  display: flex;
  align-items: end;
  gap: 1px;
  width: 5.5rem;
}

i {
  flex: 1;
  height: calc(var(--share) * 1.4rem + 2px);
  border-radius: 0.15rem 0.1rem 0 0;
  background: var(--line);
  opacity: 0.6;
}

.mark {
  background: var(--accent);
  opacity: 1;
}
</style>
