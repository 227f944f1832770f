<script setup lang="ts">
import { RouterLink } from 'vue-router'
import GameHistory from '../components/GameHistory.vue'
import StatTiles from '../components/StatTiles.vue'
import WinsChart from '../components/WinsChart.vue'
import { useStats } from '../composables/useStats.js'

const { me, problem, history, historyProblem, showOlder } = useStats()
</script>

<template>
  <div class="page">
    <h1>Statistics</h1>
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <p v-else-if="me === null">
      Nothing to count yet. <RouterLink to="/">Play your first game</RouterLink>, and your record
      starts here.
    </p>
    <template v-else-if="me">
      <StatTiles :player="me" />
      <section class="stack">
        <h2>Wins by attempts used</h2>
        <WinsChart v-if="me.stats.wins > 0" :wins="me.stats.winsByAttemptsUsed" />
        <p v-else class="soft">Your first win will start this chart.</p>
      </section>
      <section v-if="history?.nodes.length" class="stack">
        <h2>History</h2>
        <GameHistory :games="history.nodes" />
        <button v-if="history.pageInfo.hasNextPage" class="button" @click="showOlder">
          Show older games
        </button>
      </section>
      <p v-if="historyProblem" class="note" role="alert">{{ historyProblem }}</p>
    </template>
  </div>
</template>
