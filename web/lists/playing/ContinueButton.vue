<script setup lang="ts">
import { formatDay, t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import type { Returner } from './useListPlayer.js'

/** `number` tells namesakes apart. */
defineProps<{ returner: Returner; number?: number }>()

const TIME = { hour: 'numeric', minute: '2-digit' } as const
</script>

<template>
  <button class="button primary">
    <span>
      <RichText
        text="lists.join.continueAs"
        :values="{ name: returner.player.name ?? '', count: returner.progress }"
      />
      <small v-if="number && returner.joinedAt">
        {{ t('lists.join.began', { number, time: formatDay(returner.joinedAt, TIME) }) }}
      </small>
    </span>
  </button>
</template>

<style scoped>
small {
  display: block;
  font-weight: 400;
}
</style>
