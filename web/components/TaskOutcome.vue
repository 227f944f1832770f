<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div role="status">
    <p v-if="text">{{ text }}</p>
  </div>
</template>

<style scoped>
div {
  position: fixed;
  inset: auto 1rem 1rem;
  pointer-events: none;
}

p {
  width: fit-content;
  margin-inline: auto;
  padding: 0.5rem 1rem;
  border-radius: var(--corners);
  color: var(--paper);
  background: var(--ink);
  animation:
    appear 0.2s,
    leave 0.4s 8s forwards;
}

@keyframes leave {
  to {
    opacity: 0;
  }
}
</style>
