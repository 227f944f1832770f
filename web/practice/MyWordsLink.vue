<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'

defineProps<{ listId?: string }>()
</script>

<template>
  <RouterLink class="button" :to="{ path: '/practice/words', query: { list: listId } }">{{
    t('practice.words.title')
  }}</RouterLink>
</template>
