<script setup lang="ts">
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import { LEARNT } from './judging.js'

defineProps<{ stage: number }>()
</script>

<template>
  <span class="stars" role="img" :aria-label="t('practice.stage', { stage, total: LEARNT })">
    <AppIcon v-for="star in LEARNT" :key="star" name="star" :class="{ won: star <= stage }" />
  </span>
</template>

<style scoped>
.stars {
  display: inline-flex;
  color: var(--soft);
}

.stars > .icon {
  stroke-width: 1;
}

.stars > .won {
  color: var(--win);
  fill: var(--gold);
  stroke-width: 2;
}
</style>
