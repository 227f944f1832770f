<!-- What is printed in place of the page. Of several, it is the one that opened last. -->
<script setup lang="ts">
import { isOnPaper } from './printing.js'
</script>

<template>
  <Teleport defer to="main">
    <div class="printed"><slot v-if="isOnPaper" /></div>
  </Teleport>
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

  :global(#app:has(.printed) > :not(main)),
  :global(main:has(.printed) > :not(.printed)) {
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
