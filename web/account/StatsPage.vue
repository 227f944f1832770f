<script setup lang="ts">
import { computed } from 'vue'
import { ListRecordsDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'
import MyWordsLink from '../practice/MyWordsLink.vue'
import type { Column } from '../ui/chart-column.js'
import ColumnChart from '../ui/ColumnChart.vue'
import RichText from '../ui/RichText.vue'
import DailyCalendar from './components/DailyCalendar.vue'
import GameHistory from './components/GameHistory.vue'
import ListRecords from './components/ListRecords.vue'
import StatTiles from './components/StatTiles.vue'
import { useStats } from './composables/useStats.js'

const { me, problem, games, hasOlder, historyProblem, showOlder } = useStats()
const { data } = useData((query) => query(ListRecordsDocument, {}))
const guests = computed(() => data.value?.myGuests.filter(({ standing }) => standing) ?? [])
const isOnlyOnLists = computed(
  () => guests.value.length > 0 && me.value?.stats.wins === 0 && me.value.stats.losses === 0,
)

const FEWEST_COLUMNS = 10

const columnsOf = (wins: number[]): Column[] =>
  Array.from({ length: Math.max(wins.length, FEWEST_COLUMNS) }, (_, used) => {
    const count = wins[used] ?? 0
    const values = { count: used, wins: t('common.count.wins', { count }) }
    return { label: String(used), count, description: t('account.stats.column', values) }
  })
</script>

<template>
  <div class="page">
    <h1>{{ t('account.stats.title') }}</h1>
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <p v-else-if="me === null">
      <RichText text="account.stats.empty" to="/" />
    </p>
    <template v-else-if="me">
      <template v-if="!isOnlyOnLists">
        <StatTiles :player="me" />
        <div><MyWordsLink /></div>
        <section class="stack">
          <h2>{{ t('account.stats.chart') }}</h2>
          <ColumnChart v-if="me.stats.wins > 0" :columns="columnsOf(me.stats.winsByAttemptsUsed)" />
          <p v-else class="soft">{{ t('account.stats.noWins') }}</p>
        </section>
        <section class="stack">
          <h2>{{ t('account.calendar.heading') }}</h2>
          <DailyCalendar :games-played="me.stats.wins + me.stats.losses" />
        </section>
      </template>
      <ListRecords v-if="guests.length > 0" :guests />
      <section v-if="games.length > 0" class="stack">
        <h2>{{ t('account.history.heading') }}</h2>
        <GameHistory :games />
        <button v-if="hasOlder" class="button" @click="showOlder">
          {{ t('account.history.older') }}
        </button>
      </section>
      <p v-if="historyProblem" class="note" role="alert">{{ historyProblem }}</p>
    </template>
  </div>
</template>
