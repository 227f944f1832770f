<script setup lang="ts">
import { onUnmounted, shallowRef } from 'vue'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import AppIcon from '../../ui/AppIcon.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import JoinCode from '../../ui/JoinCode.vue'
import ShareLink from '../../ui/ShareLink.vue'
import { useTask } from '../../ui/useTask.js'
import { useHosting } from '../composables/useHosting.js'
import { useMembership } from '../composables/useMembership.js'
import { useRoom } from '../composables/useRoom.js'
import { type Member, withOwn } from '../room.js'
import MemberFace from './MemberFace.vue'
import MemberWins from './MemberWins.vue'
import OverlayLink from './OverlayLink.vue'
import RemoveDialog from './RemoveDialog.vue'

const { room, own, mine, isListingEveryone } = useRoom()
const { remove } = useMembership()
const { refusal, close } = useHosting()
const { outcome, run } = useTask()
const leaver = shallowRef<Member>()

const isMine = (member: Member): boolean => mine.value.some(({ id }) => id === member.id)
const dismiss = (member: Member): Promise<void> => run(() => remove(member))

onUnmounted(() => (isListingEveryone.value = false))
</script>

<template>
  <AppDialog :title="t('rooms.people.title')" @close="isListingEveryone = false">
    <ul v-if="room.memberCount > 0" tabindex="0" :aria-label="t('rooms.people.title')">
      <li v-for="member in withOwn(room.leaders, mine)" :key="member.id" class="line">
        <MemberFace :seed="member.id" />
        <bdi>{{ member.name }}</bdi>
        <MemberWins :count="member.wins" />
        <span v-if="member.isAway" class="soft small">{{ t('rooms.people.away') }}</span>
        <span v-else-if="isMine(member)" class="soft small">{{ t('rooms.people.you') }}</span>
        <span class="points small">{{ t('rooms.standings.points', { count: member.score }) }}</span>
        <button
          v-if="own.isHost || isMine(member)"
          class="button quiet"
          :aria-label="t('rooms.people.remove', { name: member.name })"
          @click="leaver = member"
        >
          <AppIcon name="close" />
        </button>
      </li>
    </ul>
    <p v-if="outcome || refusal" class="note" role="alert">{{ outcome || refusal }}</p>
    <slot />
    <JoinCode :code="room.code" :is-locked="room.isLocked" />
    <ShareLink :path="`/room/${room.id}`" :label="t('rooms.invite.link')" />
    <template v-if="own.isCreator">
      <OverlayLink />
      <ConfirmButton
        :label="t('rooms.host.close')"
        :question="t('rooms.host.closeQuestion')"
        @confirm="close"
      >
        {{ t('rooms.host.closeWarning') }}
      </ConfirmButton>
    </template>
    <RemoveDialog v-if="leaver" :member="leaver" @confirm="dismiss" @close="leaver = undefined" />
  </AppDialog>
</template>

<style scoped>
ul {
  max-height: 45dvh;
  overflow-y: auto;
}

li {
  gap: 0.5rem;
  min-height: 2.7rem;
  border-bottom: 1px solid var(--faint);
}

.points {
  margin-left: auto;
  white-space: nowrap;
}
</style>
