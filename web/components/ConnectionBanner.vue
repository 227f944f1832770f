<script setup lang="ts">
defineProps<{ isLost: boolean }>()
</script>

<template>
  <div role="status">
    <p v-if="isLost"><strong>Connection lost.</strong> Reconnecting…</p>
  </div>
</template>

<style scoped>
p {
  position: fixed;
  top: calc(var(--header-height) - 0.1rem);
  left: 50%;
  z-index: 1;
  padding: 0.4rem 1rem;
  border-radius: var(--corners);
  font-size: 0.875rem;
  color: var(--paper);
  white-space: nowrap;
  background: var(--ink);
  transform: translateX(-50%);
  pointer-events: none;
  /* The delay keeps a blink of the network from showing at all. */
  animation: appear 0.2s 0.4s backwards;
}
</style>
