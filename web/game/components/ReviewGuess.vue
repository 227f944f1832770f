<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'

defineProps<{ guess: { text: string; isHit: boolean }; language: string }>()
</script>

<template>
  <span class="guess" :class="{ hit: guess.isHit }">
    <AppIcon :name="guess.isHit ? 'check' : 'close'" />
    <strong :lang="language" translate="no">{{ guess.text }}</strong>
    <span class="visually-hidden">{{
      t(guess.isHit ? 'game.review.hit' : 'game.review.miss')
    }}</span>
  </span>
</template>

<style scoped>
.guess {
  display: inline-flex;
  align-items: center;
  gap: 0.2em;
  padding: 0.1rem 0.4rem 0.1rem 0.2rem;
  border-radius: 0.35rem;
  color: var(--miss);
  background: var(--miss-wash);
}

.hit {
  color: var(--hit);
  background: var(--hit-wash);
}

strong {
  font-size: 1rem;
  overflow-wrap: anywhere;
}
</style>
