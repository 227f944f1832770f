<script setup lang="ts">
defineProps<{ text: string }>()
</script>

<template>
  <div role="status">
    <p v-if="text" class="toast">{{ text }}</p>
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
  animation:
    appear 0.2s,
    leave 0.4s 8s forwards;
}

/* It must still go, or it would lie over the foot of the page for good.
   Only from its layer can base.css be overruled. */
@layer shared {
  @media (prefers-reduced-motion: reduce) {
    p {
      animation: leave 0s 8s forwards !important;
    }
  }
}

@keyframes leave {
  to {
    opacity: 0;
  }
}
</style>
