<script setup lang="ts">
import { useClipboard } from '@vueuse/core'
import { useAnnouncer } from '../composables/useAnnouncer.js'
import AppIcon from './AppIcon.vue'

const { text, label = 'Copy' } = defineProps<{ text: string; label?: string }>()

const { announce } = useAnnouncer()
// Over plain HTTP there is no navigator.clipboard.
const { copy, copied } = useClipboard({ legacy: true })

async function copyText({ currentTarget }: Event): Promise<void> {
  await copy(text)
  // The old way of copying takes the focus with it.
  if (currentTarget instanceof HTMLElement) currentTarget.focus()
  announce('Copied.')
}
</script>

<template>
  <button class="button" type="button" @click="copyText">
    <AppIcon :name="copied ? 'check' : 'copy'" />{{ copied ? 'Copied' : label }}
  </button>
</template>
