<script setup lang="ts">
import { computed } from 'vue'
import { formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { useRoom } from '../composables/useRoom.js'

defineProps<{ isSpeltOut?: boolean }>()

const { room, isListingEveryone } = useRoom()
const label = computed(() => t('rooms.people.count', { count: room.value.memberCount }))
</script>

<template>
  <button
    class="button quiet"
    aria-haspopup="dialog"
    :aria-label="label"
    @click="isListingEveryone = true"
  >
    <AppIcon name="rooms" />{{ isSpeltOut ? label : formatNumber(room.memberCount) }}
  </button>
</template>
