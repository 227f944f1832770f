<!-- A room on a projector. Anyone may watch it; the host also gets the controls. -->
<script setup lang="ts">
import { useFullscreen } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import JoinCode from '../../ui/JoinCode.vue'
import SoundButton from '../../ui/SoundButton.vue'
import { useTheme } from '../../ui/useTheme.js'
import ChatButton from '../chat/ChatButton.vue'
import ChatForm from '../chat/ChatForm.vue'
import { useChatRelay } from '../chat/useChatRelay.js'
import AdvanceButton from '../components/AdvanceButton.vue'
import CallOutButton from '../components/CallOutButton.vue'
import HostActions from '../components/HostActions.vue'
import OverlayLink from '../components/OverlayLink.vue'
import PauseButton from '../components/PauseButton.vue'
import PeopleButton from '../components/PeopleButton.vue'
import PeopleDialog from '../components/PeopleDialog.vue'
import RoomClock from '../components/RoomClock.vue'
import RoomLobby from '../components/RoomLobby.vue'
import RoomPodium from '../components/RoomPodium.vue'
import RoomStandings from '../components/RoomStandings.vue'
import SaveScores from '../components/SaveScores.vue'
import { useAwakeScreen } from '../composables/useAwakeScreen.js'
import { usePlayPage } from '../composables/usePlayPage.js'
import { useRoom } from '../composables/useRoom.js'
import { useScreenSounds } from '../composables/useSignals.js'
import { isInMatch, isWordOpen, podiumOf } from '../room.js'
import { describeRound, nameRoom } from '../wording.js'
import ScreenStage from './ScreenStage.vue'

const route = useRoute()
const { room, own, mine, isListingEveryone } = useRoom()
const { toggle: toggleTheme, icon: themeIcon, label: themeLabel } = useTheme()
/** The member for called-out letters, if there is one. The host's others stay off the big screen. */
const audience = computed(() => mine.value.filter(({ id }) => id === own.value.audienceId))
const relay = useChatRelay()
const isStreamer = computed(
  () => own.value.isCreator && ('stream' in route.query || room.value.hasChat),
)
const playing = usePlayPage(useTemplateRef<HTMLElement>('page'), () => audience.value)
const { isSupported: canFillScreen, toggle: toggleFullScreen } = useFullscreen()

useScreenSounds()
useAwakeScreen()
</script>

<template>
  <div ref="page" class="room screen column" tabindex="-1">
    <template v-if="!isInMatch(room)">
      <h1 class="visually-hidden">{{ nameRoom(room) }}</h1>
      <RoomLobby v-if="room.phase === 'LOBBY'" class="fill">
        <template v-if="isStreamer"><ChatForm :relay /><OverlayLink /></template>
      </RoomLobby>
      <div v-else class="fill ending row">
        <RoomPodium />
        <RoomStandings :from="podiumOf(room).length" :rows="9" />
      </div>
    </template>
    <template v-else>
      <div class="bar row spread">
        <h1>{{ describeRound(room) }}</h1>
        <JoinCode :code="room.code" :is-locked="room.isLocked" />
        <RoomClock />
      </div>
      <ScreenStage class="fill" :playing />
    </template>

    <div class="row tools">
      <RouterLink class="button quiet" to="/rooms" :aria-label="t('rooms.start.title')">
        <AppIcon name="logo" />
      </RouterLink>
      <button class="button quiet" :aria-label="themeLabel" @click="toggleTheme">
        <AppIcon :name="themeIcon" />
      </button>
      <button
        v-if="canFillScreen"
        class="button quiet"
        :title="t('rooms.screen.fullScreen')"
        :aria-label="t('rooms.screen.fullScreen')"
        @click="toggleFullScreen"
      >
        <AppIcon name="expand" />
      </button>
      <SoundButton />
      <PeopleButton class="last" is-spelt-out />
      <template v-if="own.isHost">
        <ChatButton v-if="isStreamer && room.phase !== 'LOBBY'" :relay />
        <CallOutButton v-if="own.isCreator && (!isStreamer || audience[0])" :member="audience[0]" />
        <HostActions />
        <PauseButton v-if="isInMatch(room)" is-compact />
        <SaveScores v-if="room.phase === 'FINISHED'" />
        <AdvanceButton v-if="room.phase !== 'LOBBY'" :class="{ primary: !isWordOpen(room) }" />
      </template>
      <RouterLink v-else class="button" :to="`/room/${room.id}`">{{
        t('rooms.screen.play')
      }}</RouterLink>
    </div>

    <PeopleDialog v-if="isListingEveryone">
      <RouterLink class="button" :to="`/room/${room.id}`">{{ t('rooms.screen.play') }}</RouterLink>
    </PeopleDialog>
  </div>
</template>

<style scoped>
.screen {
  gap: 0.6rem;
  min-height: var(--screen-height);
  padding: 0.75rem var(--gutter) 0.6rem;
}

.bar {
  --code-size: 1.6em;
  gap: 0 1.5rem;
}

h1 {
  font-size: 1.2em;
  white-space: nowrap;
}

.ending {
  place-content: center;
  gap: 1rem 4rem;
}

.podium {
  flex: 0 1 26em;
  min-width: 0;
}

.ending .standings {
  flex: 0 1 13em;
}

.tools {
  gap: 0.4rem;
  font-size: 0.85rem;
}

.last {
  flex: none;
  margin-right: auto;
}

@media (min-width: 48rem) and (min-height: 30rem) {
  .bar {
    flex-wrap: nowrap;
    min-height: 5.2rem;
    font-size: 1.4rem;
  }

  /* Labels wrap instead, so that the buttons keep their places. */
  .tools {
    flex-wrap: nowrap;
  }

  .tools :deep(> .button:not(.quiet)) {
    padding-inline: 0.7rem;
  }

  .clock {
    font-size: 2rem;
  }

  .podium {
    font-size: min(2.3vw, 4.8dvh);
  }

  .ending .standings {
    font-size: min(2vw, 4dvh);
  }
}
</style>
