<!-- Leads back to the room that this browser showed last, if it is still open. -->
<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { RoomCodeDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { formatCode } from '../../ui/code.js'
import { useLastRoomPath } from '../composables/useEntrance.js'

const path = useLastRoomPath().value
const roomId = path.split('/')[2]
const { data } = useData(async (query) => (roomId ? query(RoomCodeDocument, { roomId }) : null))
</script>

<template>
  <RouterLink v-if="data?.room" class="button" :to="path">
    {{ t('rooms.start.back', { code: formatCode(data.room.code) }) }}
  </RouterLink>
</template>
