<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { myId } from '../account/identity.js'
import { PlayerRenamedDocument } from '../graphql/generated/operations.js'
import { useUpdates } from '../graphql/useUpdates.js'
import { useSeat } from '../lists/playing/seat.js'
import MyWords from './MyWords.vue'
import type { Learner } from './practice.js'
import PracticeSitting from './PracticeSitting.vue'

const { view } = defineProps<{ view?: string }>()

const route = useRoute()
const router = useRouter()
const listId = computed(() => (typeof route.query.list === 'string' ? route.query.list : undefined))
const seat = useSeat(listId.value ?? '')

// A guest is erased with their list, and this then ends.
const { refusal: isErased } = useUpdates(
  PlayerRenamedDocument,
  'playerId',
  () => seat.player.value?.id,
  () => undefined,
)

const learner = computed((): Learner | null => {
  if (listId.value === undefined) return {}
  const player = seat.player.value
  if (!player || isErased.value || (myId.value !== undefined && myId.value !== player.ownerId))
    return null
  // Anyone may have typed the name since a handover, so the words from before it are not listed.
  if (view && player.playedBefore) return null
  return { listId: listId.value, guestId: player.id === player.ownerId ? undefined : player.id }
})

// The list asks who is playing now, or says that it has gone.
watchEffect(() => {
  if (!learner.value) void router.replace(`/list/${encodeURIComponent(listId.value ?? '')}`)
})
</script>

<template>
  <component :is="view ? MyWords : PracticeSitting" v-if="learner" :key="listId" v-bind="learner" />
</template>
