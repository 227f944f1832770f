<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import { isWon, type ListGame, missesIn } from '../games.js'
import OutcomeMark from './OutcomeMark.vue'

defineProps<{ game: ListGame | undefined }>()
</script>

<template>
  <td :class="{ lost: game && !isWon(game) }">
    <OutcomeMark v-if="game" :is-won="isWon(game)">
      {{ missesIn(game) }}
      <small v-if="game.hintsTaken.length > 0">{{
        t('lists.results.hints', { count: game.hintsTaken.length })
      }}</small>
    </OutcomeMark>
  </td>
</template>

<style scoped>
.lost {
  background: color-mix(in srgb, var(--faint) 55%, var(--raised));
}
</style>
