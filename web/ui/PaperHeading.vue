<script setup lang="ts">
import { formatDay } from '../locales/i18n.js'

defineProps<{ title: string }>()
</script>

<template>
  <h1 dir="auto">{{ title }}</h1>
  <p>{{ formatDay(new Date().toISOString(), { year: 'numeric' }) }}</p>
</template>
