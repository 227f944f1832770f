<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import type { Standing } from '../standings.js'
import MaskedBoard from './MaskedBoard.vue'
import PlayerCard from './PlayerCard.vue'
import ResultsHeading from './ResultsHeading.vue'
import ScanToPlay from './ScanToPlay.vue'

const { standings } = defineProps<{
  list: ListLabelFragment
  standings: Standing[]
  origin: string | null
}>()

// Cards are wide, so a screen holds more rows than columns: 8 by 5 for 40 players.
const ROWS_PER_COLUMN = 1.6
const FEWEST_COLUMNS = 2

const route = useRoute()
const canFillScreen = document.fullscreenEnabled

const grid = computed(() => {
  const columns = Math.max(Math.ceil(Math.sqrt(standings.length / ROWS_PER_COLUMN)), FEWEST_COLUMNS)
  const rows = Math.max(Math.ceil(standings.length / columns), columns + 1)
  return { '--columns': columns, '--rows': rows }
})

/** It also hides the address, which leads to the words. */
const toggleFullScreen = (): Promise<void> =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen()
</script>

<template>
  <div class="projector">
    <ResultsHeading class="top" :list :standings>
      <button v-if="canFillScreen" class="button" @click="toggleFullScreen">
        {{ t('lists.results.fullScreen') }}
      </button>
      <RouterLink class="button" :to="route.path">{{ t('lists.results.showWords') }}</RouterLink>
    </ResultsHeading>

    <div v-if="standings.length > 0" class="wall" :style="grid">
      <ul>
        <PlayerCard v-for="standing in standings" :key="standing.playerId" :standing :list>
          <MaskedBoard :game="standing.latest" />
        </PlayerCard>
      </ul>
    </div>

    <ScanToPlay :origin :list-id="list.id" :is-alone="standings.length === 0" />
  </div>
</template>

<style scoped>
/* The class needs the room, and the menu leads to the author's words. */
:global(#app:has(.projector) > header) {
  display: none;
}

.projector {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem;
  padding: 1rem;
}

.top :deep(h1) {
  font-size: 1.6rem;
}

ul {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.35rem;
  padding: 0;
}

/* Everyone on one screen: the cards shrink as the class grows. */
@media (min-width: 56rem) and (min-height: 36rem) {
  .projector {
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: 100dvh;
  }

  .top {
    grid-column: 1 / span 2;
  }

  .wall {
    container-type: size;
  }

  ul {
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    height: 100%;
    font-size: max(0.7rem, min(7.4cqw / var(--columns), 19cqh / var(--rows)));
  }
}
</style>
