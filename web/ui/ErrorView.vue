<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import WordBoard from './WordBoard.vue'

defineProps<{ title: string }>()
defineSlots<{ default: () => unknown; actions?: () => unknown }>()

const OOPS = {
  board: 'oo-s',
  word: null,
  status: 'IN_PROGRESS',
} as const
</script>

<template>
  <div class="page error-view">
    <WordBoard :game="OOPS" language="en" aria-hidden="true" />
    <div class="stack">
      <h1>{{ title }}</h1>
      <p class="soft"><slot /></p>
    </div>
    <div class="row">
      <slot name="actions">
        <RouterLink class="button primary" to="/">{{ t('common.playAGame') }}</RouterLink>
        <RouterLink class="button" to="/help">{{ t('common.howToPlay') }}</RouterLink>
      </slot>
    </div>
  </div>
</template>

<style scoped>
.error-view {
  --largest-cell: 3.6rem;
  max-width: 36rem;
  padding-top: 11dvh;
  text-align: center;
  overflow-wrap: anywhere;
}

.row {
  justify-content: center;
}
</style>
