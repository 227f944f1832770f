<script setup lang="ts">
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'

defineProps<{ list: ListLabelFragment; words: string[] }>()
</script>

<template>
  <AppDialog class="words" :title="list.name">
    <ul v-if="words.length > 0" :lang="list.language" :aria-label="t('authoring.words')" tabindex="0">
      <li v-for="word in words" :key="word">{{ word }}</li>
    </ul>
    <p v-else>{{ t('authoring.own.gone') }}</p>
  </AppDialog>
</template>

<style scoped>
.words {
  overflow-wrap: anywhere;
}

ul {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem;
  max-height: 60dvh;
  padding: 0;
  overflow-y: auto;
  list-style: none;
}

li {
  padding: 0.15rem 0.6rem;
  border-radius: var(--corners);
  background: var(--wash);
}
</style>
