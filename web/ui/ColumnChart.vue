<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber } from '../locales/i18n.js'
import type { Column } from './chart-column.js'

const { columns } = defineProps<{ columns: Column[] }>()

// From here on, the figures of neighbouring columns would run into each other.
const TOO_WIDE = 1000

const most = computed(() => Math.max(...columns.map(({ count }) => count)))
</script>

<template>
  <ol :class="{ crowded: columns.length > 15, wide: most >= TOO_WIDE }">
    <li
      v-for="{ label, count, description, mark, isLost } in columns"
      :key="label"
      :class="{ marked: mark, lost: isLost }"
    >
      <span class="visually-hidden">{{ description }}</span>
      <strong v-if="mark" class="mark">{{ mark }}</strong>
      <strong v-if="count > 0" aria-hidden="true">{{ formatNumber(count) }}</strong>
      <span v-if="count > 0" class="bar" :style="{ '--share': count / most }" />
      <span class="axis" aria-hidden="true">{{ label }}</span>
    </li>
  </ol>
</template>

<style scoped>
ol {
  display: flex;
  min-height: 10.5rem;
  padding: 0;
  font-size: 0.85rem;
}

.crowded {
  font-size: 0.75rem;
}

/* A phone has no room for so many numbers side by side. */
@media (width < 36rem) {
  :is(.crowded, .wide) strong:not(.mark) {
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
  --colour: var(--win);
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
  border: var(--pen) solid var(--colour);
  border-bottom: 0;
  border-radius: 0.4rem 0.3rem 0 0;
  background: repeating-linear-gradient(-50deg, var(--colour) 0 1.5px, #0000 2.2px 6px);
}

.lost {
  --colour: var(--lost);
}

.marked .bar {
  background: var(--colour);
}

.mark {
  align-self: center;
  color: var(--colour);
}

.axis {
  border-top: var(--pen) solid var(--ink);
  color: var(--soft);
}
</style>
