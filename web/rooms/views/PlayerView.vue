<!-- A room on the device of one player, or of several who share it. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { me } from '../../account/identity.js'
import { t } from '../../locales/i18n.js'
import SoundButton from '../../ui/SoundButton.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import ChatButton from '../chat/ChatButton.vue'
import { useChatRelay } from '../chat/useChatRelay.js'
import AdvanceButton from '../components/AdvanceButton.vue'
import DoorStep from '../components/DoorStep.vue'
import HostActions from '../components/HostActions.vue'
import LeaveButton from '../components/LeaveButton.vue'
import MemberFace from '../components/MemberFace.vue'
import NameForm from '../components/NameForm.vue'
import PauseButton from '../components/PauseButton.vue'
import PeopleButton from '../components/PeopleButton.vue'
import PeopleDialog from '../components/PeopleDialog.vue'
import RoomLobby from '../components/RoomLobby.vue'
import RoomPodium from '../components/RoomPodium.vue'
import RoomStandings from '../components/RoomStandings.vue'
import RoomWait from '../components/RoomWait.vue'
import SaveScores from '../components/SaveScores.vue'
import { useAwakeScreen } from '../composables/useAwakeScreen.js'
import { useRemoval } from '../composables/useMembership.js'
import { usePlayPage } from '../composables/usePlayPage.js'
import { useRoom } from '../composables/useRoom.js'
import { useTurnSignal } from '../composables/useSignals.js'
import { isInMatch, isWordOpen, countContestants, podiumOf, standingsOf } from '../room.js'
import { describeRound, nameRoom } from '../wording.js'
import PlayerStage from './PlayerStage.vue'

const { room, own, mine, isListingEveryone } = useRoom()
const playing = usePlayPage(useTemplateRef<HTMLElement>('page'), () => mine.value)
const { seat } = playing
const relay = useChatRelay()
const removed = useRemoval()
const isRemoved = computed(() => removed.value.length > 0)
const screen = `/room/${room.value.id}/screen`

useTurnSignal(seat)
useAwakeScreen(() => seat.value !== null)
</script>

<template>
  <DoorStep
    v-if="!seat && !own.isHost"
    :title="me?.className ? t('rooms.join.title') : t('rooms.join.askName')"
  >
    <p v-if="isRemoved" class="note" role="alert">{{ t('rooms.join.removed') }}</p>
    <p v-else-if="room.isLocked" class="note">{{ t('rooms.refusals.ROOM_LOCKED') }}</p>
    <p v-else class="soft">{{ nameRoom(room) }}</p>
    <NameForm is-at-door :takes-focus="!isRemoved" />
    <template #more>
      <RouterLink class="button quiet" :to="screen">{{ t('rooms.join.watch') }}</RouterLink>
    </template>
  </DoorStep>

  <div v-else ref="page" class="room player column" tabindex="-1">
    <div class="bar line">
      <template v-if="!isInMatch(room)">
        <h1 class="clipped">{{ nameRoom(room) }}</h1>
        <span v-if="seat" class="leave"><LeaveButton /></span>
      </template>
      <template v-else>
        <h1 class="clipped">{{ describeRound(room) }}</h1>
        <strong v-if="seat && mine.length === 1" :key="seat.member.score" class="points">
          {{ t('rooms.standings.points', { count: seat.member.score }) }}
        </strong>
      </template>
      <AdvanceButton v-if="own.isHost && isWordOpen(room)" class="quiet" is-compact />
      <SoundButton />
      <PeopleButton />
    </div>
    <div v-if="own.isCreator && room.hasChat" class="chat small"><ChatButton :relay /></div>
    <RoomWait v-if="seat" :seat />
    <TaskOutcome :text="isRemoved ? t('rooms.people.removed', { name: removed.join(', ') }) : ''" />

    <RoomLobby v-if="room.phase === 'LOBBY'" class="fill">
      <template v-if="!own.isHost" #welcome>
        <div class="welcome">
          <p>
            <span v-for="{ id, name } in mine" :key="id"
              ><MemberFace :seed="id" /><bdi>{{ name }}</bdi></span
            >
          </p>
          {{ t('rooms.lobby.waiting') }}
        </div>
      </template>
      <NameForm />
    </RoomLobby>
    <div v-else-if="room.phase === 'FINISHED'" class="fill ending">
      <RoomPodium />
      <div v-if="standingsOf(room)[0]?.score">
        <p v-for="{ id, name, rank } in mine" :key="id">
          {{ t('rooms.podium.ownRank', { name, rank, count: countContestants(room) }) }}
        </p>
      </div>
      <RoomStandings :from="podiumOf(room).length" :rows="3" :marked="mine" />
      <div v-if="own.isHost" class="actions"><SaveScores /><AdvanceButton class="primary" /></div>
      <p v-else class="soft">{{ t('rooms.podium.waiting') }}</p>
    </div>
    <PlayerStage v-else class="fill" :playing />

    <PeopleDialog v-if="isListingEveryone">
      <NameForm />
      <div class="actions">
        <RouterLink class="button" :to="screen">{{ t('rooms.screen.title') }}</RouterLink>
        <LeaveButton v-if="seat && isInMatch(room)" />
        <PauseButton v-if="own.isHost && isInMatch(room)" @click="isListingEveryone = false" />
        <HostActions v-if="own.isHost" />
      </div>
    </PeopleDialog>
  </div>
</template>

<style scoped>
.player {
  max-width: 36rem;
  min-height: calc(var(--screen-height) - var(--header-height));
  margin-inline: auto;
  padding: 0 var(--gutter) 0.4rem;
}

.bar {
  gap: 0;
}

h1 {
  flex: 1;
  font-size: 1rem;
  text-align: start;
}

.points {
  margin-inline: 0.4rem;
  font-size: 0.9rem;
  color: var(--accent);
  white-space: nowrap;
  animation: appear 0.4s;
}

.leave :deep(> .button) {
  padding-inline: 0.5rem;
  border: none;
  font-size: 0.9rem;
  background: none;
  box-shadow: none;
}

.chat {
  margin-bottom: 0.3rem;
}

.welcome {
  padding-block: 0.5rem;
}

.welcome p {
  display: flex;
  justify-content: center;
  gap: 1rem;
  font-size: 1.4em;
  font-weight: 650;
}

.welcome span {
  display: grid;
  justify-items: center;
}

.welcome .face {
  font-size: 2.2em;
  animation: sway 1.2s ease-in-out 9 alternate;
}

@keyframes sway {
  from {
    rotate: -10deg;
  }

  to {
    rotate: 10deg;
  }
}

.actions {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(8rem, 1fr));
  gap: 0.5rem;
  font-size: 0.9rem;
}

.actions :deep(> .button) {
  padding-inline: 0.4rem;
}

.ending {
  display: grid;
  grid-template-columns: minmax(0, 30rem);
  place-content: center;
  gap: 0.6rem;
}

@media (min-width: 35rem) and (min-aspect-ratio: 5/4), (min-width: 48rem) {
  .player {
    max-width: 76rem;
    padding-bottom: clamp(0.4rem, 10dvh - 3rem, 2rem);
  }
}

@media (min-width: 48rem) and (min-height: 44rem) {
  .podium {
    font-size: 1.3rem;
  }
}
</style>
