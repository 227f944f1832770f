<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import type { ChatRelay } from './useChatRelay.js'

const { relay } = defineProps<{ relay: ChatRelay }>()
const { state, refusal } = relay

const isFailing = computed(() => refusal.value || ['lost', 'unknown'].includes(state.value))
</script>

<template>
  <span :class="isFailing ? 'failing' : state">
    <AppIcon v-if="isFailing || state === 'connected'" :name="isFailing ? 'close' : 'check'" />
    {{ refusal || t(`rooms.chat.states.${state}`) }}
  </span>
</template>

<style scoped>
span {
  display: inline-flex;
  align-items: center;
  gap: 0.25em;
  font-weight: 600;
}

.connected {
  color: var(--hit);
}

.failing {
  color: var(--miss);
}
</style>
