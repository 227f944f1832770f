<!-- A text with stretches from `inLanguage`, which a screen reader then says in the right voice. -->
<script setup lang="ts">
import { runsOf } from '../locales/tagging.js'

defineProps<{ text: string }>()
</script>

<template>
  <template v-for="({ words, lang }, index) in runsOf(text)" :key="index">
    <span v-if="lang" :lang translate="no">{{ words }}</span>
    <template v-else>{{ words }}</template>
  </template>
</template>
