<script setup lang="ts">
import { t } from '../locales/i18n.js'
import AppDialog from './AppDialog.vue'

defineProps<{
  title: string
  confirmLabel: string
  cancelLabel?: string
}>()
const emit = defineEmits<{ confirm: []; close: [] }>()

function confirm(): void {
  emit('confirm')
  emit('close')
}
</script>

<template>
  <AppDialog :title @close="emit('close')">
    <p><slot /></p>
    <div class="row answers">
      <button class="button" autofocus @click="emit('close')">
        {{ cancelLabel ?? t('common.cancel') }}
      </button>
      <button class="button primary" @click="confirm">{{ confirmLabel }}</button>
    </div>
  </AppDialog>
</template>
