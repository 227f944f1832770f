<script setup lang="ts">
import RichText from './RichText.vue'

defineProps<{ isLost: boolean; isSlow: boolean }>()
</script>

<template>
  <div role="status">
    <p v-if="isLost || isSlow" class="toast">
      <RichText :text="isLost ? 'common.connectionLost' : 'common.connectionSlow'" />
    </p>
  </div>
</template>

<style scoped>
p {
  position: fixed;
  top: calc(var(--header-height) - 0.1rem);
  left: 50%;
  z-index: 1;
  font-size: 0.875rem;
  white-space: nowrap;
  transform: translateX(-50%);
  /* The delay keeps a blink of the network from showing at all. */
  animation: appear 0.2s 0.4s backwards;
}
</style>
