<!-- A frame in which a large table scrolls, while its head, foot and first column stay. -->
<script setup lang="ts">
defineProps<{ label: string }>()
</script>

<template>
  <div class="sheet" role="region" :aria-label="label" tabindex="0"><slot /></div>
</template>

<style scoped>
.sheet {
  max-height: calc(100dvh - 7rem);
  overflow: auto;
  contain: content;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  font-size: 0.9rem;
  background: var(--raised);
}

.sheet :deep(.table) {
  /* Collapsed borders would scroll away from the cells that stick. */
  border-collapse: separate;
  border-spacing: 0;
}

.sheet :deep(:is(th, td)) {
  padding: 0.35rem 0.5rem;
}

.sheet :deep(:is(thead, tfoot, tr > :first-child)) {
  position: sticky;
  background: var(--raised);
}

.sheet :deep(:is(thead, tfoot)) {
  inset-block: 0;
  z-index: 1;
}

.sheet :deep(.table :is(thead, tfoot) :is(th, td)) {
  padding-block: 0.55rem;
  font-size: 0.85rem;
}

.sheet :deep(.table tfoot :is(th, td)) {
  border-top: 1px solid var(--line);
  border-bottom: 0;
}

.sheet :deep(tr > :first-child) {
  left: 0;
  width: 1px;
  border-right: 1px solid var(--faint);
}
</style>
