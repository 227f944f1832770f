<script setup lang="ts">
import { computed } from 'vue'
import type { ProfileFragment } from '../graphql/generated/operations.js'
import { signed } from '../lib/wording.js'

const { player } = defineProps<{ player: ProfileFragment }>()

const tiles = computed(() => ({
  'Total score': signed(player.totalScore),
  Wins: player.stats.wins,
  Losses: player.stats.losses,
  'Current streak': player.stats.currentStreak,
  'Best streak': player.stats.bestStreak,
  'Daily streak': player.stats.dailyStreak,
}))
</script>

<template>
  <dl>
    <div v-for="(value, label) in tiles" :key="label" class="panel">
      <dt>{{ label }}</dt>
      <dd>{{ value }}</dd>
    </div>
  </dl>
</template>

<style scoped>
dl {
  display: grid;
  grid-template-columns: repeat(3, 1fr);
  gap: 0.5rem;
}

.panel {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  padding: 0.7rem 0.2rem;
  text-align: center;
}

dt {
  font-size: clamp(0.7rem, 3.2vw, 0.85rem);
  color: var(--soft);
}

dd {
  font-size: clamp(1.6rem, 6vw, 2.2rem);
  font-weight: 650;
  line-height: 1.2;
}

.panel:first-child dd {
  color: var(--accent);
}
</style>
