<script setup lang="ts">
import { useClipboard } from '@vueuse/core'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'
import { useAnnouncer } from './useAnnouncer.js'

const { text } = defineProps<{ text: string; label?: string }>()

const { announce } = useAnnouncer()
// Over plain HTTP there is no navigator.clipboard.
const { copy, copied } = useClipboard({ legacy: true })

async function copyText({ currentTarget }: Event): Promise<void> {
  await copy(text)
  // The old way of copying takes the focus with it.
  if (currentTarget instanceof HTMLElement) currentTarget.focus()
  announce(t('common.copy.announcement'))
}
</script>

<template>
  <button class="button" type="button" @click="copyText">
    <AppIcon :name="copied ? 'check' : 'copy'" />{{
      copied ? t('common.copy.done') : (label ?? t('common.copy.action'))
    }}
  </button>
</template>
