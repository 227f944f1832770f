<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { useSoundSetting } from '../../ui/sound.js'

const isOn = useSoundSetting()
</script>

<template>
  <button
    class="button quiet"
    :title="t('rooms.room.sound')"
    :aria-label="t('rooms.room.sound')"
    :aria-pressed="isOn"
    @click="isOn = !isOn"
  >
    <AppIcon :name="isOn ? 'sound' : 'silence'" />
  </button>
</template>
