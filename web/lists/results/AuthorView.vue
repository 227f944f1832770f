<script setup lang="ts">
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import OnPaper from '../../ui/OnPaper.vue'
import WordBoard from '../../ui/WordBoard.vue'
import InviteButton from '../components/InviteButton.vue'
import PlayInvitation from '../components/PlayInvitation.vue'
import ProjectorLink from '../components/ProjectorLink.vue'
import HardestWords from './HardestWords.vue'
import PlayerCard from './PlayerCard.vue'
import PrintedResults from './PrintedResults.vue'
import ResultsHeading from './ResultsHeading.vue'
import ResultsLink from './ResultsLink.vue'
import ResultsTable from './ResultsTable.vue'
import SaveButtons from './SaveButtons.vue'
import { longestWordIn, type Standing, type WordTally } from './standings.js'
import type { Answers } from './useAnswers.js'

const { standings, tallies, answers } = defineProps<{
  list: ListLabelFragment
  standings: Standing[]
  tallies: WordTally[]
  answers: Answers
  projectorId: string
  classId?: string
  origin: string | null
  isAuthor: boolean
}>()
defineEmits<{ open: [playerId: string] }>()

const BOARDS_AT_A_GLANCE = 6
// With more players than this, the other boards and the table wait to be asked for.
const LARGEST_CLASS = 48
const MOST_ANSWERS_UNASKED = 5000

const tableHeading = useTemplateRef<HTMLElement>('tableHeading')
const wantsAllBoards = ref(false)
const wantsTable = ref(false)
const boards = computed(() =>
  wantsAllBoards.value ? standings : standings.slice(0, LARGEST_CLASS),
)

const longestWord = computed(() =>
  longestWordIn([
    ...tallies.map(({ word }) => word),
    ...boards.value.map(({ latest }) => latest.board),
  ]),
)

// A browser's own Print waits for no request, so a class's answers are fetched beforehand.
watchEffect(() => {
  const count = tallies.reduce((sum, { played }) => sum + played, 0)
  if (standings.length <= LARGEST_CLASS && count <= MOST_ANSWERS_UNASKED) void answers.need({})
})

function skipBoards(): void {
  tableHeading.value?.scrollIntoView()
  tableHeading.value?.focus()
}
</script>

<template>
  <div class="page results">
    <ResultsHeading :list :standings>
      <slot name="actions">
        <InviteButton v-if="standings.length > 0" :list-id="list.id" is-on-results />
        <ResultsLink :origin />
      </slot>
      <ProjectorLink :projector-id :class-id />
    </ResultsHeading>
    <slot />

    <section v-if="standings.length === 0" class="stack waiting">
      <h2>{{ t('lists.results.nobodyYet') }}</h2>
      <p class="soft">{{ t('lists.results.boardsToCome') }}</p>
      <PlayInvitation :list-id="list.id" is-on-results />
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
        <p class="soft small hint">
          {{ isAuthor && !classId ? t('lists.player.hintForAuthor') : t('lists.player.hint') }}
        </p>
        <ul class="boards" :style="{ '--longest-word': longestWord }">
          <PlayerCard
            v-for="standing in boards"
            :key="standing.playerId"
            :standing
            :list
            :misspelt="standing.misspelt"
            can-open
            @open="$emit('open', standing.playerId)"
          >
            <WordBoard
              :style="{ '--longest-word': longestWordIn([standing.latest.board]) }"
              :game="standing.latest"
              :language="list.language"
            />
          </PlayerCard>
        </ul>
        <button
          v-if="boards.length < standings.length"
          class="button more"
          @click="wantsAllBoards = true"
        >
          {{ t('lists.results.allBoards', { count: standings.length }) }}
        </button>
      </section>

      <HardestWords
        :tallies
        :language="list.language"
        :own-list-id="isAuthor ? list.id : undefined"
      />

      <section class="stack">
        <div class="row">
          <h2 ref="tableHeading" tabindex="-1">{{ t('lists.results.table') }}</h2>
          <SaveButtons
            v-if="tallies.length > 0"
            :list-name="list.name"
            :standings
            :tallies
            :answers
          />
        </div>
        <p v-if="tallies.length === 0" class="soft">{{ t('lists.results.tableToCome') }}</p>
        <ResultsTable
          v-else-if="wantsTable || standings.length <= LARGEST_CLASS"
          :standings
          :tallies
          :answers
          :language="list.language"
        />
        <button v-else class="button more" @click="wantsTable = true">
          {{ t('lists.results.showTable') }}
        </button>
      </section>
    </template>
  </div>
  <OnPaper><PrintedResults :list :standings :tallies :answers /></OnPaper>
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

.hint {
  margin-top: -0.75rem;
}

.more {
  justify-self: start;
}

h2 {
  scroll-margin-top: 1.25rem;
}

.boards {
  display: grid;
  grid-template-columns: repeat(
    auto-fill,
    minmax(clamp(15rem, var(--longest-word) * 0.9rem + 4.5rem, 100%), 1fr)
  );
  gap: 0.5rem;
  padding: 0;
  font-size: 0.95rem;
}
</style>
