<!-- A room over a stream's video. It shows only what every member sees. -->
<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import JoinCode from '../../ui/JoinCode.vue'
import QrCode from '../../ui/QrCode.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import StreamOverlay from '../../ui/StreamOverlay.vue'
import MemberCloud from '../components/MemberCloud.vue'
import MoveLog from '../components/MoveLog.vue'
import RoomClock from '../components/RoomClock.vue'
import RoomPicture from '../components/RoomPicture.vue'
import RoomPodium from '../components/RoomPodium.vue'
import RoomStandings from '../components/RoomStandings.vue'
import RoomWord from '../components/RoomWord.vue'
import StylePanel from '../components/StylePanel.vue'
import { useRoom } from '../composables/useRoom.js'
import { styleInPlay, styleOf } from '../styles/index.js'
import { describeLobby, describeRound, promptOf } from '../wording.js'

const { room } = useRoom()
const origin = useShareOrigin()
const puzzle = computed(() => styleOf(room.value).onlookersPuzzleOf(room.value))
</script>

<template>
  <StreamOverlay class="room overlay-room">
    <h1 class="visually-hidden">{{ t('rooms.overlay.title') }}</h1>
    <div v-if="room.phase === 'LOBBY'" class="label">
      <h2>{{ describeLobby(room) }}</h2>
      <MemberCloud :most="15" />
    </div>
    <div v-else-if="room.phase === 'FINISHED'" class="label"><RoomPodium :most="30" /></div>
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
    <div v-if="room.hasChat && room.phase !== 'FINISHED'" class="label line chat">
      <p>{{ t('rooms.chat.howTo') }}</p>
      <RoomStandings v-if="room.phase === 'PLAYING'" :rows="3" />
    </div>
    <div class="label line">
      <JoinCode :code="room.code" :is-locked="room.isLocked" />
      <QrCode
        v-if="origin && !room.isLocked"
        :text="`${origin}/room/${room.id}`"
        :label="t('common.qrCode', { label: t('rooms.invite.link') })"
      />
    </div>
  </StreamOverlay>
</template>

<style scoped>
.overlay-room {
  --largest-cell: 2.8rem;
  --qr-size: 6.5rem;
  --name-size: 1.3rem;
  grid-template-columns: 28rem;
  gap: 0.4rem;
}

.line {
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

.chat {
  gap: 0.5rem;
}

.chat > * {
  flex: 1;
  min-width: 0;
}

.chat .standings {
  font-size: 1rem;
}

.log {
  margin-top: 0.4rem;
}
</style>
