<script setup lang="ts">
import { useRoute } from 'vue-router'
import { t, type TextKey } from '../locales/i18n.js'

/** By the first part of a page's address. The other pages are for playing. */
const NEEDS: Partial<Record<string, TextKey>> = {
  class: 'common.offline.lists',
  classes: 'common.offline.lists',
  help: 'common.offline.help',
  lists: 'common.offline.lists',
  results: 'common.offline.watching',
  settings: 'common.offline.settings',
  'sign-in': 'common.offline.signIn',
  stats: 'common.offline.stats',
  watch: 'common.offline.watching',
}

const route = useRoute()
</script>

<template>
  <p class="note" role="status">
    {{ t(NEEDS[route.path.split('/')[1] ?? ''] ?? 'common.offline.playing') }}
  </p>
</template>

<style scoped>
p {
  width: fit-content;
  max-width: min(30rem, 100% - 2rem);
  margin: 1.5rem auto 0;
  font-size: 1rem;
  text-align: center;
}
</style>
