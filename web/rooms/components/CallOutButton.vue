<!-- Adds or removes the member who plays the letters that a class calls out. -->
<script setup lang="ts">
import { ref } from 'vue'
import { AddAudienceDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { useHosting } from '../composables/useHosting.js'
import { useMembership } from '../composables/useMembership.js'
import { useRoom } from '../composables/useRoom.js'
import type { Member, Room } from '../room.js'
import RemoveDialog from './RemoveDialog.vue'

const { member } = defineProps<{ member: Member | undefined }>()

const { room, sendAndRead } = useRoom()
const { mutateWithRetry } = useApi()
const { remove } = useMembership()
const { update } = useHosting()
const { outcome, run } = useTask()
const isAsking = ref(false)
let putAside: Pick<Room, 'style' | 'membersSetWords'> | undefined

async function switchOn(): Promise<void> {
  const { id: roomId, phase, memberCount, style, membersSetWords } = room.value
  // A class with no devices has nobody to outvote, or to set a word for.
  if (phase === 'LOBBY' && memberCount === 0) {
    putAside = { style, membersSetWords }
    update({ style: 'TURNS', membersSetWords: false })
  }
  const name = t('rooms.screen.className')
  await sendAndRead(() => mutateWithRetry(AddAudienceDocument, { roomId, name }))
}

async function toggle(): Promise<void> {
  if (!member) return switchOn()
  await remove(member)
  if (putAside && room.value.phase === 'LOBBY') update(putAside)
  putAside = undefined
}
</script>

<template>
  <button
    class="button"
    :aria-pressed="!!member"
    @click="member?.score ? (isAsking = true) : run(toggle)"
  >
    <AppIcon :name="member ? 'check' : 'letter'" />
    {{ t('rooms.screen.callOut') }}
  </button>
  <RemoveDialog
    v-if="isAsking && member"
    :member
    @confirm="run(toggle)"
    @close="isAsking = false"
  />
  <TaskOutcome :text="outcome" />
</template>
