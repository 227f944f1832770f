<!-- How the others are doing, in the way that suits the room's style and phase. -->
<script setup lang="ts">
import { useRoom } from '../composables/useRoom.js'
import type { Member } from '../room.js'
import { panelOf } from '../styles/index.js'
import RaceLanes from './RaceLanes.vue'
import RoomStandings from './RoomStandings.vue'
import VoteBars from './VoteBars.vue'

defineProps<{
  rows: number
  columns?: number
  /** The device's members, and the one of them in the seat. */
  mine?: Member[]
  seated?: Member
}>()

const { room } = useRoom()
</script>

<template>
  <VoteBars v-if="panelOf(room) === 'votes'" :rows />
  <RaceLanes v-else-if="panelOf(room) === 'lanes'" :rows :columns :marked="seated" />
  <RoomStandings v-else :rows :marked="mine" />
</template>
