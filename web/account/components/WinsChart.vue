<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Column } from '../../ui/chart-column.js'
import ColumnChart from '../../ui/ColumnChart.vue'

const { wins } = defineProps<{ wins: number[] }>()

const FEWEST_COLUMNS = 10

function columnFor(used: number): Column {
  const count = wins[used] ?? 0
  const values = { count: used, wins: t('common.count.wins', { count }) }
  return { label: String(used), count, description: t('account.stats.column', values) }
}

const columns = computed(() =>
  Array.from({ length: Math.max(wins.length, FEWEST_COLUMNS) }, (_, used) => columnFor(used)),
)
</script>

<template>
  <ColumnChart :columns />
</template>
