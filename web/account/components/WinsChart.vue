<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'

const { wins } = defineProps<{ wins: number[] }>()

const FEWEST_COLUMNS = 10

const columns = computed(() =>
  Array.from({ length: Math.max(wins.length, FEWEST_COLUMNS) }, (_, used) => wins[used] ?? 0),
)
const most = computed(() => Math.max(...wins))
</script>

<template>
  <ol :class="{ crowded: columns.length > 15 }">
    <li v-for="(games, used) in columns" :key="used">
      <span class="visually-hidden">{{
        t('account.stats.column', { count: used, wins: t('common.count.wins', { count: games }) })
      }}</span>
      <strong v-if="games > 0" aria-hidden="true">{{ formatNumber(games) }}</strong>
      <span v-if="games > 0" class="bar" :style="{ '--share': games / most }" />
      <span class="axis" aria-hidden="true">{{ used }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  height: 10.5rem;
  padding: 0;
  font-size: 0.85rem;
}

.crowded {
  font-size: 0.75rem;
}

/* A phone has no room for so many numbers side by side. */
@media (width < 36rem) {
  .crowded strong {
    align-self: center;
    line-height: 1;
    writing-mode: vertical-lr;
  }

  .crowded .axis {
    display: flex;
    justify-content: center;
  }

  .crowded li:not(:nth-child(5n + 1)) .axis {
    color: transparent;
  }
}

li {
  display: flex;
  flex: 1;
  flex-direction: column;
  justify-content: end;
  min-width: 0;
  text-align: center;
}

.bar {
  height: calc(var(--share) * 7.5rem + 0.2rem);
  margin-inline: 14%;
  border: var(--pen) solid var(--win);
  border-bottom: 0;
  border-radius: 0.4rem 0.3rem 0 0;
  background: repeating-linear-gradient(-50deg, var(--win) 0 1.5px, #0000 2.2px 6px);
}

.axis {
  border-top: var(--pen) solid var(--ink);
  color: var(--soft);
}
</style>
