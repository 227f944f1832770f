<script setup lang="ts">
import AppIcon from '../../../components/AppIcon.vue'

defineProps<{ isWon: boolean }>()
</script>

<template>
  <span class="mark" :class="{ won: isWon }">
    <span role="img" :aria-label="isWon ? 'Guessed' : 'Lost'">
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

.won > [role='img'] {
  color: var(--accent);
}

.icon {
  width: 1em;
  height: 1em;
  stroke-width: 3;
}
</style>
