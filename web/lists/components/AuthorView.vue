<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import WordBoard from '../../ui/WordBoard.vue'
import { resultsAsCsv, saveCsv } from '../csv.js'
import { type Standing, wordsPlayed } from '../standings.js'
import InviteButton from './InviteButton.vue'
import PlayerCard from './PlayerCard.vue'
import PlayInvitation from './PlayInvitation.vue'
import ResultsHeading from './ResultsHeading.vue'
import ResultsTable from './ResultsTable.vue'

const { list, standings } = defineProps<{ list: ListLabelFragment; standings: Standing[] }>()

const BOARDS_AT_A_GLANCE = 6

const tableHeading = useTemplateRef<HTMLElement>('tableHeading')
const words = computed(() => wordsPlayed(standings, list.language))

const save = (): void =>
  saveCsv(
    resultsAsCsv(standings, words.value),
    `${t('lists.csv.fileName', { list: list.name })}.csv`,
  )

function skipBoards(): void {
  tableHeading.value?.scrollIntoView()
  tableHeading.value?.focus()
}
</script>

<template>
  <div class="page results">
    <ResultsHeading :list :standings>
      <InviteButton v-if="standings.length > 0" :list-id="list.id" />
      <RouterLink class="button" to="?projector"
        ><AppIcon name="eye" />{{ t('lists.results.projector') }}</RouterLink
      >
    </ResultsHeading>

    <section v-if="standings.length === 0" class="stack waiting">
      <h2>{{ t('lists.results.nobodyYet') }}</h2>
      <p class="soft">{{ t('lists.results.boardsToCome') }}</p>
      <PlayInvitation :list-id="list.id" />
    </section>

    <template v-else>
      <section class="stack">
        <div class="row">
          <h2>{{ t('lists.results.boards') }}</h2>
          <button
            v-if="standings.length > BOARDS_AT_A_GLANCE"
            class="button quiet"
            @click="skipBoards"
          >
            {{ t('lists.results.skipBoards') }}<AppIcon name="down" />
          </button>
        </div>
        <ul class="boards">
          <PlayerCard v-for="standing in standings" :key="standing.playerId" :standing :list>
            <WordBoard :game="standing.latest" :language="list.language" />
          </PlayerCard>
        </ul>
      </section>

      <section class="stack">
        <div class="row">
          <h2 ref="tableHeading" tabindex="-1">{{ t('lists.results.table') }}</h2>
          <button v-if="words.length > 0" class="button" @click="save">
            {{ t('lists.results.save') }}
          </button>
        </div>
        <ResultsTable v-if="words.length > 0" :standings :words :language="list.language" />
        <p v-else class="soft">{{ t('lists.results.tableToCome') }}</p>
      </section>
    </template>
  </div>
</template>

<style scoped>
.page.results {
  gap: 1.5rem;
  max-width: 68rem;
}

.waiting {
  max-width: 40rem;
}

section > .row {
  justify-content: space-between;
  min-height: 2.6rem;
}

section > .row > .button {
  padding-inline: 0.6rem;
  font-size: 0.9rem;
}

h2 {
  scroll-margin-top: 1.25rem;
}

.boards {
  --largest-cell: 1.3em;
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
  gap: 0.5rem;
  padding: 0;
  font-size: 0.95rem;
}
</style>
