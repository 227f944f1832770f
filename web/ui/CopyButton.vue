<script setup lang="ts">
import { refAutoReset } from '@vueuse/core'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'
import { copyText } from './clipboard.js'
import { useAnnouncer } from './useAnnouncer.js'

const { text } = defineProps<{ text: string; label?: string }>()

const OUTCOME_MS = 1500

const { announce } = useAnnouncer()
const outcome = refAutoReset<'done' | 'failed' | null>(null, OUTCOME_MS)

async function copy({ currentTarget }: Event): Promise<void> {
  const isCopied = await copyText(text, currentTarget as HTMLElement)
  outcome.value = isCopied ? 'done' : 'failed'
  announce(t(isCopied ? 'common.copy.announcement' : 'common.copy.failed'))
}
</script>

<template>
  <button class="button" type="button" @click="copy">
    <AppIcon :name="outcome === 'done' ? 'check' : 'copy'" />{{
      outcome ? t(`common.copy.${outcome}`) : (label ?? t('common.copy.action'))
    }}
  </button>
</template>
