<!-- The chat's state during a match, and the way to change its channel. -->
<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ChatForm from './ChatForm.vue'
import ChatStatus from './ChatStatus.vue'
import type { ChatRelay } from './useChatRelay.js'

defineProps<{ relay: ChatRelay }>()

const isOpen = ref(false)
</script>

<template>
  <button class="button" aria-haspopup="dialog" aria-live="polite" @click="isOpen = true">
    <ChatStatus :relay />
  </button>
  <AppDialog v-if="isOpen" :title="t('rooms.chat.channel')" @close="isOpen = false">
    <ChatForm :relay />
  </AppDialog>
</template>
