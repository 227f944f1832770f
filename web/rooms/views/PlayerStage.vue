<!-- One word on a player's device. It fills the screen exactly, and the picture takes what is left. -->
<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import ChoiceGroup from '../../ui/ChoiceGroup.vue'
import MixedText from '../../ui/MixedText.vue'
import AdvanceButton from '../components/AdvanceButton.vue'
import MoveLog from '../components/MoveLog.vue'
import NameForm from '../components/NameForm.vue'
import PauseButton from '../components/PauseButton.vue'
import RoomClock from '../components/RoomClock.vue'
import RoomPicture from '../components/RoomPicture.vue'
import RoomWord from '../components/RoomWord.vue'
import SeatControls from '../components/SeatControls.vue'
import StylePanel from '../components/StylePanel.vue'
import { useRoom } from '../composables/useRoom.js'
import type { Playing } from '../composables/useSeat.js'
import { styleInPlay, styleOf } from '../styles/index.js'
import { promptOf } from '../wording.js'

const { playing } = defineProps<{ playing: Playing }>()
const { seat, notice, chosenId } = playing

const { room, own, mine } = useRoom()
const style = computed(() => styleInPlay(room.value))
const puzzle = computed(() =>
  seat.value && !seat.value.isSetter
    ? seat.value.puzzle
    : styleOf(room.value).onlookersPuzzleOf(room.value),
)
const isSetting = computed(() => room.value.phase === 'SETTING' && seat.value?.isSetter)
const isWatching = computed(() => room.value.phase !== 'PLAYING' && !isSetting.value)
const isCalled = computed(() =>
  isSetting.value ? !room.value.isPaused : seat.value?.canGuess && !seat.value.vote,
)
/** Those on this device who could go now: a racer whose board has ended cannot. */
const candidates = computed(() =>
  mine.value.filter(({ sitsOut, status }) => !sitsOut && status !== 'WON' && status !== 'LOST'),
)
const aside = computed(() => seat.value && styleOf(room.value).asideFor?.(seat.value))

// At a high zoom, the keys are in view only once the page's heading is out of it.
const stage = useTemplateRef<HTMLElement>('stage')
watch([stage, () => room.value.phase], () => stage.value?.scrollIntoView({ block: 'nearest' }), {
  flush: 'post',
})
</script>

<template>
  <div ref="stage" class="room-stage" :class="{ watching: isWatching }">
    <RoomPicture :puzzle />
    <div class="side stack">
      <StylePanel :rows="isWatching ? 5 : 4" :mine :seated="seat?.member" />
    </div>
    <div class="word">
      <RoomWord :puzzle />
      <div class="news">
        <p v-if="notice" class="notice">{{ notice }}</p>
        <p v-else-if="seat && style?.describeOwnMove">
          <MixedText :text="style.describeOwnMove(seat, room.language)" />
        </p>
        <MoveLog v-else :rows="1" names-wrong-word />
      </div>
    </div>
    <div class="action column">
      <div class="prompt line" :class="{ called: isCalled }">
        <div class="lines fill">
          <h2 :key="room.step">{{ promptOf(room, seat) }}</h2>
          <p v-if="aside">{{ aside }}</p>
        </div>
        <PauseButton v-if="own.isHost && room.isPaused" is-compact />
        <RoomClock />
      </div>
      <ChoiceGroup
        v-if="style && candidates.length > 1"
        :model-value="seat?.member"
        :legend="t('rooms.people.playAs')"
        :values="candidates"
        :label-of="(member) => member?.name ?? ''"
        @update:model-value="chosenId = $event?.id"
      />
      <SeatControls v-if="seat" :playing :is-overlooked="mine.length > 1" />
      <NameForm v-else />
      <template v-if="room.phase === 'REVEAL'">
        <AdvanceButton v-if="own.isHost" class="primary" />
        <p v-else-if="room.hurryAt !== null && !room.isPaused" class="soft small">
          {{ t('rooms.reveal.waiting') }}
        </p>
      </template>
    </div>
  </div>
</template>

<style scoped>
.room-stage {
  --key-height: clamp(2.4rem, 6.5dvh, 3.25rem);
  display: grid;
  grid-template:
    'picture side' minmax(6rem, 1fr)
    'word word' auto
    'action action' auto
    / minmax(0, 1fr) minmax(0, 1fr);
  gap: 0.3rem 0.6rem;
  font-size: 0.875rem;
}

.room-picture {
  grid-area: picture;
}

/* The keys already show which letters missed. */
.room-picture :deep(.misses) {
  display: none;
}

.side {
  grid-area: side;
  align-content: safe center;
  overflow: hidden;
  contain: size;
}

.word {
  grid-area: word;
}

.news {
  display: grid;
  align-items: center;
  min-height: 2.7em;
  line-height: 1.3;
}

.notice {
  font-weight: 600;
  color: var(--accent);
}

.action {
  grid-area: action;
  gap: 0.35rem;
  font-size: 1rem;
}

.action :deep(legend) {
  position: absolute;
  clip-path: inset(50%);
}

.action :deep(.options) {
  overflow-x: auto;
}

.prompt {
  gap: 0.4rem;
  min-height: 2.8rem;
  padding: 0.1rem 0.2rem 0.1rem 0.6rem;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  font-size: 0.9rem;
}

.lines {
  font-size: 0.8rem;
  line-height: 1.15;
}

h2 {
  font-size: 1.05rem;
  line-height: 1.15;
  animation: appear 0.25s;
}

.called {
  border-color: var(--accent);
  background: var(--accent);
}

.called :is(h2, p) {
  color: var(--on-accent);
}

.called :deep(.clock) {
  box-shadow: 0 0 0 var(--pen) var(--raised);
}

/* With no keys and no form, the picture has the width. */
.watching {
  grid-template:
    'picture' minmax(0, 1fr)
    'word' auto
    'side' auto
    'action' auto
    / minmax(0, 1fr);
  font-size: 0.95rem;
}

.watching .side {
  contain: none;
}

.watching h2 {
  font-size: 1.3rem;
}

@media (min-width: 35rem) and (min-aspect-ratio: 5/4) {
  .room-stage {
    --key-height: clamp(2rem, 7dvh, 3.2rem);
    --largest-cell: min(3.9rem, 8dvh);
    grid-template:
      'picture word side' 1fr
      'picture action side' auto
      / minmax(0, 3fr) minmax(0, 6fr) minmax(0, 2.6fr);
    column-gap: 3%;
    font-size: clamp(0.8rem, 2.5dvh, 1.15rem);
  }

  .room-picture {
    align-self: center;
    height: min(100%, 24rem);
  }

  .watching .side {
    contain: size;
  }

  .word {
    align-self: center;
  }
}

/* A phone on its side. */
@media (min-width: 35rem) and (max-height: 30rem) and (min-aspect-ratio: 5/4) {
  .room-stage {
    --key-height: clamp(2rem, 11dvh, 2.6rem);
    grid-template:
      'picture side action' minmax(5rem, 1fr)
      'word word action' auto
      / minmax(0, 1fr) minmax(0, 1.2fr) minmax(0, 2.4fr);
    column-gap: 0.75rem;
  }

  .action {
    align-self: center;
  }
}

/* A high zoom: the word and the keys come first, and the rest is a scroll away. */
@media (max-width: 34.99rem) and (max-height: 26rem) {
  .room-stage {
    --key-height: 2rem;
    --largest-cell: 1.6rem;
    grid-template:
      'word word' auto
      'action action' auto
      'picture side' 7rem
      / minmax(0, 1fr) minmax(0, 1fr);
  }

  .news {
    min-height: 1.3em;
  }
}
</style>
