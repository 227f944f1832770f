<script setup lang="ts">
import { formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'

defineProps<{ count: number }>()
</script>

<template>
  <span
    v-if="count > 0"
    class="wins"
    role="img"
    :title="t('common.count.wins', { count })"
    :aria-label="t('common.count.wins', { count })"
  >
    <AppIcon name="star" />{{ formatNumber(count) }}
  </span>
</template>

<style scoped>
.wins {
  display: inline-flex;
  flex: none;
  align-items: center;
  font-size: max(0.8em, 0.75rem);
  color: var(--win);
}
</style>
