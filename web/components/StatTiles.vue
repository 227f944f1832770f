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
    <div v-for="(value, label) in tiles" :key="label">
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

dl > div {
  display: flex;
  flex-direction: column-reverse;
  justify-content: start;
  padding: 0.7rem 0.2rem;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  text-align: center;
  background: var(--raised);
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

dl > :first-child dd {
  color: var(--accent);
}
</style>
