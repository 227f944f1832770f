<!-- What is printed in place of the page. Of several, it is the one that opened last. -->
<script setup lang="ts">
import { onBeforeUnmount, onMounted, useTemplateRef } from 'vue'
import { isOnPaper } from './printing.js'

// Beside the app, where Vue cannot take it for a neighbour. Teleport would add 1 KB to the game page.
const paper = useTemplateRef<HTMLElement>('paper')
onMounted(() => paper.value && document.body.append(paper.value))
onBeforeUnmount(() => paper.value?.remove())
</script>

<template>
  <div hidden>
    <div ref="paper" class="printed"><slot v-if="isOnPaper" /></div>
  </div>
</template>

<style scoped>
.printed {
  display: none;
}

@media print {
  :global(html:has(.printed)) {
    font-size: 8pt;
    color-scheme: light !important;
    background: none;
  }

  :global(body:has(> .printed) > #app) {
    display: none;
  }

  /* Black on white, whatever the theme. */
  .printed:not(:has(~ .printed)) {
    --ink: black;
    --soft: dimgray;
    --accent: black;
    --hit: black;
    --miss: black;
    --win: black;
    --lost: black;
    --line: dimgray;
    --faint: silver;
    --raised: white;
    --hit-wash: white;
    --miss-wash: whitesmoke;
    --win-wash: whitesmoke;
    --lost-wash: whitesmoke;
    display: block;
    color: var(--ink);
  }

  .printed :deep(a) {
    text-decoration: none;
  }

  .printed :deep(table) {
    margin-block: 0.5rem 2rem;
  }

  .printed :deep(:is(th, td)) {
    padding-block: 0.15rem;
  }

  .printed :deep(:is(tr, li)) {
    break-inside: avoid;
  }

  /* The totals come once, and not at the foot of each page. */
  .printed :deep(tfoot) {
    display: table-row-group;
  }
}
</style>
