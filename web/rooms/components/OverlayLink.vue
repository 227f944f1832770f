<script setup lang="ts">
import { computed } from 'vue'
import { locale, t } from '../../locales/i18n.js'
import CopyField from '../../ui/CopyField.vue'
import { useRoom } from '../composables/useRoom.js'

const { room } = useRoom()
// The streaming software runs on this computer, so this page's own address is the one that works.
const url = computed(() => `${location.origin}/room/${room.value.id}/overlay?lang=${locale.value}`)
</script>

<template>
  <div class="field">
    {{ t('rooms.overlay.title') }}
    <CopyField :text="url" :label="t('rooms.overlay.title')" />
    <p class="soft small">{{ t('rooms.overlay.advice') }}</p>
  </div>
</template>

<style scoped>
p {
  font-weight: 400;
}
</style>
