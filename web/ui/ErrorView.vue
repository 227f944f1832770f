<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { locale, t } from '../locales/i18n.js'
import type { Board } from './board.js'
import WordBoard from './WordBoard.vue'

defineProps<{ title: string; retry?: () => unknown }>()
defineSlots<{ default: () => unknown; actions?: () => unknown }>()

const oops = computed<Board>(() => ({ board: t('common.oops'), word: null, status: 'IN_PROGRESS' }))
</script>

<template>
  <div class="page error-view">
    <WordBoard :game="oops" :language="locale" aria-hidden="true" />
    <div class="stack">
      <h1>{{ title }}</h1>
      <p class="soft"><slot /></p>
    </div>
    <div class="row centred">
      <button v-if="retry" class="button primary" @click="retry()">
        {{ t('common.tryAgain') }}
      </button>
      <slot v-else name="actions">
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
</style>
