<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'

defineProps<{ isWon: boolean }>()
</script>

<template>
  <span class="mark" :class="{ won: isWon }">
    <span
      role="img"
      :aria-label="isWon ? t('lists.outcome.wonLabel') : t('lists.outcome.lostLabel')"
    >
      <AppIcon :name="isWon ? 'check' : 'close'" />
    </span>
    <slot />
  </span>
</template>

<style scoped>
.mark,
[role='img'] {
  display: inline-flex;
  align-items: center;
  gap: 0.3em;
  vertical-align: middle;
}

[role='img'] {
  color: var(--lost);
}

.won > [role='img'] {
  color: var(--win);
}

.icon {
  width: 1em;
  height: 1em;
  stroke-width: 3;
}
</style>
