<script setup lang="ts">
import { useFullscreen } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type {
  ListLabelFragment,
  ProjectedBoardFragment,
} from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import JoinCode from '../../ui/JoinCode.vue'
import { useSize } from '../../ui/useSize.js'
import PlayInvitation from '../components/PlayInvitation.vue'
import type { Card, Figures } from './standings.js'
import MaskedBoard from './MaskedBoard.vue'
import PlayerCard from './PlayerCard.vue'
import ResultsHeading from './ResultsHeading.vue'
import ScanToPlay from './ScanToPlay.vue'
import { useListCode } from './useListCode.js'

const { list, standings, projectorId, origin } = defineProps<{
  list: ListLabelFragment
  standings: Card<Figures, ProjectedBoardFragment>[]
  projectorId: string
  /** Null if only this computer can connect. */
  origin: string | null
  isAuthor: boolean
}>()
defineEmits<{ open: [playerId: string] }>()

// Cards are wide, so a screen holds more rows than columns: 8 by 5 for 40 players.
const ROWS_PER_COLUMN = 1.6
const FEWEST_COLUMNS = 2
const CARD_EMS = { wide: 13.5, high: 5.6 }

const { isSupported: canFillScreen, toggle: toggleFullScreen } = useFullscreen()
const code = origin === null ? undefined : useListCode(list.id, projectorId)
const space = useSize(useTemplateRef<HTMLElement>('wall'))

const grid = computed(() => {
  const columns = Math.max(Math.ceil(Math.sqrt(standings.length / ROWS_PER_COLUMN)), FEWEST_COLUMNS)
  const rows = Math.max(Math.ceil(standings.length / columns), columns + 1)
  const size = Math.min(space.width / columns / CARD_EMS.wide, space.height / rows / CARD_EMS.high)
  return { '--columns': columns, '--rows': rows, '--size': `${size}px` }
})
</script>

<template>
  <div class="projector" :class="{ empty: standings.length === 0 }">
    <ResultsHeading class="top" :title="list.name" :list :standings>
      <button v-if="canFillScreen" class="button" @click="toggleFullScreen">
        {{ t('lists.results.fullScreen') }}
      </button>
    </ResultsHeading>

    <div v-if="standings.length > 0" ref="wall" :style="grid">
      <ul>
        <PlayerCard
          v-for="standing in standings"
          :key="standing.playerId"
          :standing
          :list
          :can-open="isAuthor"
          @open="$emit('open', standing.playerId)"
        >
          <MaskedBoard :letters="standing.latest.lettersFound" />
        </PlayerCard>
      </ul>
    </div>

    <template v-if="origin">
      <ScanToPlay :url="`${origin}/list/${list.id}`" />
      <div class="type"><JoinCode v-if="code" :code /></div>
    </template>
    <section v-else-if="standings.length === 0" class="stack waiting">
      <h2>{{ t('lists.results.nobodyYet') }}</h2>
      <PlayInvitation :list-id="list.id" />
    </section>
  </div>
</template>

<style scoped>
.projector {
  --qr-size: clamp(9rem, 14.5vw, 18rem);
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  padding: 1rem;
}

.top :deep(h1) {
  font-size: 1.6rem;
}

.empty {
  --qr-size: min(80vw, 54dvh);
}

.type {
  --code-size: 1.5em;
  min-height: 1.75em;
  font-size: clamp(1.1rem, 2.2vw, 4dvh);
}

.empty .type {
  margin-bottom: 3dvh;
  font-size: clamp(1.3rem, 2.9vw, 6dvh);
}

.waiting {
  place-self: center;
  max-width: 40rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.35rem;
}

/* Everyone on one screen: the cards shrink as the class grows. */
@media (min-width: 56rem) and (min-height: 36rem) {
  .projector {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--screen-height);
  }

  .top,
  .type,
  .empty > * {
    grid-column: 1 / span 2;
  }

  ul {
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    height: 100%;
    font-size: max(0.75rem, var(--size));
  }
}
</style>
