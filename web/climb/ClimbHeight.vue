<script setup lang="ts">
import { computed } from 'vue'
import type { Game } from '../game/game.js'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import { climbOf } from './climb.js'

const { game } = defineProps<{ game: Game }>()

const climb = computed(() => climbOf(game))
</script>

<template>
  <p class="standing">
    <strong :key="climb.height">{{ t('climb.height', { height: climb.height }) }}</strong>
    <span v-if="climb.previousBest > 0" class="best" :class="{ passed: climb.isNewBest }">
      <AppIcon :name="climb.isNewBest ? 'star' : 'flag'" />{{
        t('climb.best', { height: climb.best })
      }}
    </span>
  </p>
</template>

<style scoped>
.standing {
  display: grid;
  flex: none;
  justify-items: end;
  line-height: 1.1;
  white-space: nowrap;
}

strong {
  font-size: 1.25em;
  animation: appear 0.4s;
}

.best {
  display: flex;
  align-items: center;
  gap: 0.2em;
  font-size: max(0.75rem, 0.8em);
  color: var(--soft);
}

.passed {
  font-weight: 650;
  color: var(--win);
}

.passed .icon {
  fill: var(--gold);
}
</style>
