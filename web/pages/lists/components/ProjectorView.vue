<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import ShareLink from '../../../components/ShareLink.vue'
import type { ListLabelFragment } from '../../../graphql/generated/operations.js'
import type { Standing } from '../lib/standings.js'
import MaskedBoard from './MaskedBoard.vue'
import PlayerCard from './PlayerCard.vue'
import ResultsHeading from './ResultsHeading.vue'

const { standings } = defineProps<{ list: ListLabelFragment; standings: Standing[] }>()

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
  <div class="projector" :class="{ empty: standings.length === 0 }">
    <ResultsHeading class="top" :list :standings>
      <button v-if="canFillScreen" class="button" @click="toggleFullScreen">Full screen</button>
      <RouterLink class="button" :to="route.path">Show words</RouterLink>
    </ResultsHeading>

    <div v-if="standings.length > 0" class="wall" :style="grid">
      <ul>
        <PlayerCard v-for="standing in standings" :key="standing.playerId" :standing :list>
          <MaskedBoard :game="standing.latest" />
        </PlayerCard>
      </ul>
    </div>

    <section class="stack join">
      <h2>Join in</h2>
      <ShareLink :path="`/list/${list.id}`" label="Link for players" />
    </section>
  </div>
</template>

<style scoped>
.projector {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 0.75rem 1.25rem;
  padding: 0.25rem max(1rem, var(--gutter)) 1rem;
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

.join {
  align-content: center;
  text-align: center;
}

.join :deep(.row) {
  justify-content: center;
}

/* Everyone on one screen: the cards shrink as the class grows. */
@media (min-width: 56rem) and (min-height: 36rem) {
  .projector {
    --qr-size: 11rem;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) var(--qr-size);
    height: calc(100dvh - var(--header-height));
  }

  .top,
  .empty .join {
    grid-column: 1 / -1;
  }

  .empty .join {
    --qr-size: min(22rem, 48dvh);
    justify-self: center;
    width: var(--qr-size);
  }

  .wall {
    container-type: size;
  }

  ul {
    grid-template: repeat(var(--rows), 1fr) / repeat(var(--columns), minmax(0, 1fr));
    height: 100%;
    font-size: max(0.7rem, min(7.6cqw / var(--columns), 19cqh / var(--rows)));
  }
}
</style>
