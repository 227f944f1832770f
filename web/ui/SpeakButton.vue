<script setup lang="ts">
import { watch } from 'vue'
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'
import { useSpeech } from './speech.js'

const { word, language, isDictated } = defineProps<{
  word: string
  language: string
  /** Whether it is spoken unasked, as soon as there is a voice. */
  isDictated?: boolean
}>()

const { canSpeak, speak } = useSpeech(() => language)
watch(canSpeak, () => isDictated && speak(word), { immediate: true, flush: 'post' })
</script>

<template>
  <button
    v-if="canSpeak"
    type="button"
    class="button quiet"
    :aria-label="t('game.readAloud')"
    @click="speak(word)"
  >
    <AppIcon name="sound" />
  </button>
</template>
