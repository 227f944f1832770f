<script setup lang="ts">
import { formatNumber, t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { useRoom } from '../composables/useRoom.js'

const { room, isListingEveryone } = useRoom()
</script>

<template>
  <button
    class="button quiet"
    aria-haspopup="dialog"
    :aria-label="t('rooms.people.count', { count: room.memberCount })"
    @click="isListingEveryone = true"
  >
    <AppIcon name="rooms" />{{ formatNumber(room.memberCount) }}
  </button>
</template>
