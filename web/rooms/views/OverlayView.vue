<!-- A room over a stream's video. It shows only what every member sees. -->
<script setup lang="ts">
import { useWindowSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { t } from '../../locales/i18n.js'
import QrCode from '../../ui/QrCode.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import { useSize } from '../../ui/useSize.js'
import JoinCode from '../components/JoinCode.vue'
import MemberCloud from '../components/MemberCloud.vue'
import MoveLog from '../components/MoveLog.vue'
import RoomClock from '../components/RoomClock.vue'
import RoomPicture from '../components/RoomPicture.vue'
import RoomPodium from '../components/RoomPodium.vue'
import RoomWord from '../components/RoomWord.vue'
import StylePanel from '../components/StylePanel.vue'
import { useRoom } from '../composables/useRoom.js'
import { styleInPlay, styleOf } from '../styles/index.js'
import { describeRound, promptOf } from '../wording.js'

const { room } = useRoom()
const origin = useShareOrigin()
const puzzle = computed(() => styleOf(room.value).onlookersPuzzleOf(room.value))

// Nobody can scroll a stream, so a long phrase or clue makes everything smaller.
const content = useSize(useTemplateRef<HTMLElement>('overlay'))
const frame = useWindowSize()
const scale = computed(() => Math.min(1, frame.height.value / content.height))
</script>

<template>
  <div ref="overlay" class="overlay-room" :style="{ scale }">
    <h1 class="visually-hidden">{{ t('rooms.overlay.title') }}</h1>
    <div v-if="room.phase === 'LOBBY'" class="label">
      <h2>
        {{
          room.memberCount === 0
            ? t('rooms.lobby.empty')
            : t('rooms.people.count', { count: room.memberCount })
        }}
      </h2>
      <MemberCloud :most="15" />
    </div>
    <div v-else-if="room.phase === 'FINISHED'" class="label"><RoomPodium /></div>
    <template v-else>
      <div class="label line">
        <span class="soft small">{{ describeRound(room) }}</span>
        <h2>{{ promptOf(room, null) }}</h2>
        <RoomClock />
      </div>
      <div v-if="styleInPlay(room)?.hasOwnBoards" class="label">
        <StylePanel :rows="5" :columns="2" />
      </div>
      <div v-else class="label pair"><RoomPicture :puzzle /><StylePanel :rows="5" /></div>
      <div v-if="puzzle" class="label"><RoomWord :puzzle /><MoveLog :rows="1" /></div>
    </template>
    <div class="label line">
      <JoinCode />
      <QrCode
        v-if="origin && !room.isLocked"
        :text="`${origin}/room/${room.id}`"
        :label="t('common.qrCode', { label: t('rooms.invite.link') })"
      />
    </div>
  </div>
</template>

<style scoped>
.overlay-room {
  --largest-cell: 2.8rem;
  --pen-texture: none;
  --qr-size: 6.5rem;
  --name-size: 1.3rem;
  position: fixed;
  transform-origin: top left;
  display: grid;
  grid-template-columns: 28rem;
  gap: 0.4rem;
  padding: 1rem;
  text-align: center;
}

/* To be read over any video. */
.label {
  padding: 0.5rem 0.75rem;
  border-radius: var(--corners);
  background: var(--paper);
  overflow-wrap: anywhere;
}

.line {
  display: flex;
  align-items: center;
  gap: 0.75rem;
}

.line h2,
.join-code {
  flex: 1;
}

h2 {
  font-size: 1.25rem;
}

.pair {
  display: grid;
  grid-template: 12rem / minmax(0, 2fr) minmax(0, 3fr);
  gap: 0.75rem;
}

.votes,
.standings {
  align-self: center;
  font-size: 1.15rem;
}

.votes {
  font-size: 1.35rem;
}

.log {
  margin-top: 0.4rem;
}
</style>
