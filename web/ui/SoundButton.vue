<script setup lang="ts">
import { t } from '../locales/i18n.js'
import AppIcon from './AppIcon.vue'
import { useSoundSetting } from './sound.js'

const isOn = useSoundSetting()
</script>

<template>
  <button
    class="button quiet"
    :title="t('common.sound')"
    :aria-label="t('common.sound')"
    :aria-pressed="isOn"
    @click="isOn = !isOn"
  >
    <AppIcon :name="isOn ? 'sound' : 'silence'" />
  </button>
</template>
