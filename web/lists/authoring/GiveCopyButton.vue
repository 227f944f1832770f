<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ShareLink from '../../ui/ShareLink.vue'

defineProps<{ copyId: string }>()

const isOpen = ref(false)
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="isOpen = true">
    {{ t('authoring.gift.action') }}
  </button>
  <AppDialog v-if="isOpen" :title="t('authoring.gift.action')" @close="isOpen = false">
    <p>{{ t('authoring.gift.warning') }}</p>
    <ShareLink :path="`/lists/copy/${copyId}`" :label="t('authoring.gift.link')" hides-qr-code />
  </AppDialog>
</template>
