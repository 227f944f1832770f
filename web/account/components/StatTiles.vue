<script setup lang="ts">
import { computed } from 'vue'
import type { ProfileFragment } from '../../graphql/generated/operations.js'
import { formatSigned, t, type TextKey } from '../../locales/i18n.js'

const { player } = defineProps<{ player: ProfileFragment }>()

const tiles = computed((): [TextKey, number][] => [
  ['game.record.totalScore', player.totalScore],
  ['game.record.wins', player.stats.wins],
  ['game.record.losses', player.stats.losses],
  ['account.stats.currentStreak', player.stats.currentStreak],
  ['account.stats.bestStreak', player.stats.bestStreak],
  ['game.record.dailyStreak', player.stats.dailyStreak],
  ['account.stats.bestClimb', player.stats.bestClimb],
])
</script>

<template>
  <dl>
    <div v-for="[label, value] in tiles" :key="label" class="panel">
      <dt>{{ t(label) }}</dt>
      <dd>{{ formatSigned(value) }}</dd>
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
  font-size: clamp(0.75rem, 3.2vw, 0.85rem);
  color: var(--soft);
}

dd {
  font-size: clamp(1.6rem, 6vw, 2.2rem);
  font-weight: 650;
  line-height: 1.2;
}

.panel:last-child {
  grid-column: 1 / -1;
  padding-block: 0.3rem;
}

.panel:first-child dd {
  color: var(--win);
}
</style>
