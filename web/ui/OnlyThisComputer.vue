<script setup lang="ts">
import RichText from './RichText.vue'

const COMMANDS = {
  fromSource: 'npx hangman serve --host 0.0.0.0',
  installed: 'hangman serve --host 0.0.0.0',
}
</script>

<template>
  <p class="note"><RichText text="common.onlyThisComputer" :values="COMMANDS" /></p>
</template>

<style scoped>
.note :deep(code) {
  display: inline-block;
}
</style>
