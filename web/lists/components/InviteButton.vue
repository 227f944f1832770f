<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import PlayInvitation from './PlayInvitation.vue'

defineProps<{ listId: string; isOnResults?: boolean }>()

const isOpen = ref(false)
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="isOpen = true">
    {{ t('lists.invite.action') }}
  </button>
  <AppDialog v-if="isOpen" :title="t('lists.invite.title')" @close="isOpen = false">
    <PlayInvitation :list-id :is-on-results />
  </AppDialog>
</template>
