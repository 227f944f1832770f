<!-- One word, large enough for the back of a classroom. -->
<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { useSize } from '../../ui/useSize.js'
import MoveLog from '../components/MoveLog.vue'
import RoomPicture from '../components/RoomPicture.vue'
import RoomStandings from '../components/RoomStandings.vue'
import RoomWord from '../components/RoomWord.vue'
import SeatControls from '../components/SeatControls.vue'
import StylePanel from '../components/StylePanel.vue'
import { useRoom } from '../composables/useRoom.js'
import type { Playing } from '../composables/useSeat.js'
import { panelOf, styleInPlay, styleOf } from '../styles/index.js'
import { promptOf } from '../wording.js'

const { playing } = defineProps<{ playing: Playing }>()
const { seat, notice } = playing

const { room } = useRoom()
const style = computed(() => styleInPlay(room.value))
const panel = computed(() => panelOf(room.value))
/** With no board to draw, the panel has the whole width. */
const isWide = computed(() => style.value?.hasOwnBoards && !seat.value)
const puzzle = computed(
  () => (style.value && seat.value?.puzzle) ?? styleOf(room.value).onlookersPuzzleOf(room.value),
)
const isCrowd = computed(() => room.value.memberCount > 10)
const belowWord = useSize(useTemplateRef<HTMLElement>('middle'))
const content = useSize(useTemplateRef<HTMLElement>('fitted'))
// Long names and translations take more lines than the type sizes allow for.
const scale = computed(() => Math.min(1, belowWord.height / content.height))
</script>

<template>
  <div
    class="room-stage stack"
    :class="{ wide: isWide, crowd: isCrowd }"
    :style="{ '--hundredth': `${belowWord.height / 100}px` }"
  >
    <RoomWord :puzzle />
    <RoomPicture v-if="!isWide" :puzzle />
    <div ref="middle" class="middle stack">
      <div
        ref="fitted"
        class="fitted stack"
        :class="{ vote: panel === 'votes' }"
        :style="{ scale }"
      >
        <h2 :key="room.step">{{ promptOf(room, seat) }}</h2>
        <p v-if="notice">{{ notice }}</p>
        <MoveLog v-else :rows="style && panel === 'standings' && !seat ? 3 : 1" />
        <SeatControls v-if="seat" :playing is-overlooked />
        <StylePanel v-else-if="isWide" :rows="isCrowd ? 7 : 5" :columns="6" />
        <StylePanel v-else-if="panel !== 'standings'" :rows="4" />
      </div>
    </div>
    <div v-if="!isWide" class="side stack">
      <StylePanel v-if="seat && !style?.hasOwnBoards" :rows="6" />
      <RoomStandings v-else :rows="6" />
    </div>
  </div>
</template>

<style scoped>
.room-stage {
  --key-height: 2.6rem;
}

.room-picture {
  min-height: 12rem;
}

.fitted {
  align-content: center;
  gap: 0.4em;
}

h2 {
  font-size: 1.6em;
  line-height: 1.15;
  text-wrap: balance;
  animation: appear 0.3s;
}

@media (min-width: 48rem) and (min-height: 30rem) {
  .room-stage {
    --largest-cell: 12dvh;
    --key-height: 6.4dvh;
    grid-template:
      'word word word' auto
      'picture middle side' 1fr
      / minmax(0, 3fr) minmax(0, 5fr) minmax(0, 3fr);
    gap: 1.25rem 2.5rem;
    font-size: min(2.1vw, 3.5dvh);
  }

  .room-word {
    grid-area: word;
  }

  .room-picture {
    grid-area: picture;
    min-height: 0;
  }

  /* Nobody scrolls a projector: what is below the word shrinks to the height that is left. */
  .middle,
  .side {
    contain: size;
    align-content: center;
  }

  .middle {
    grid-area: middle;
  }

  .side {
    grid-area: side;
  }

  .side > * {
    font-size: min(1em, 8.5 * var(--hundredth));
  }

  .fitted {
    --key-height: min(6.4dvh, 14 * var(--hundredth));
    font-size: min(1.2em, 7.5 * var(--hundredth));
  }

  .fitted.vote {
    font-size: min(1em, 6.3 * var(--hundredth));
  }

  .fitted .votes {
    font-size: 1.45em;
  }

  /* Room for two lines, so that the bars stay where they are. */
  .vote .log {
    min-height: 2.6em;
  }

  .controls {
    font-size: 1rem;
  }

  .wide {
    --largest-cell: 7dvh;
  }

  .wide .middle {
    grid-column: 1 / -1;
  }

  .wide .fitted {
    padding-inline: 6%;
    font-size: min(1.3em, 6 * var(--hundredth));
  }

  .wide.crowd .fitted {
    padding-inline: 0;
    font-size: min(0.9em, 4.4 * var(--hundredth));
  }
}
</style>
