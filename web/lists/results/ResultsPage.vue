<script setup lang="ts">
import { computed, ref, useTemplateRef, watch, watchEffect } from 'vue'
import { useRoute, useRouter } from 'vue-router'
import { providePicture } from '../../game/picture/picture.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import OnPaper from '../../ui/OnPaper.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import WordBoard from '../../ui/WordBoard.vue'
import InviteButton from '../components/InviteButton.vue'
import PlayInvitation from '../components/PlayInvitation.vue'
import ProjectorLink from '../components/ProjectorLink.vue'
import HardestWords from './HardestWords.vue'
import PlayerAnswers from './PlayerAnswers.vue'
import PlayerCard from './PlayerCard.vue'
import PlayerDialog from './PlayerDialog.vue'
import PrintedResults from './PrintedResults.vue'
import ResultsHeading from './ResultsHeading.vue'
import ResultsLink from './ResultsLink.vue'
import ResultsMissing from './ResultsMissing.vue'
import ResultsTable from './ResultsTable.vue'
import SaveResults from './SaveResults.vue'
import { longestWordIn } from './standings.js'
import { useIsAuthor } from './useAuthorship.js'
import { provideResults } from './useResults.js'

const { id, classId, className } = defineProps<{
  id: string
  classId?: string
  className?: string
}>()

const BOARDS_AT_A_GLANCE = 6
// With more players than this, the other boards and the table wait to be asked for.
const LARGEST_CLASS = 48
const MOST_ANSWERS_UNASKED = 5000

const route = useRoute()
const router = useRouter()
const origin = useShareOrigin()
const { list, projectorId, standings, tallies, answers, problem } = provideResults(id, classId)
const isAuthor = useIsAuthor(() => list.value?.id)
providePicture(() => list.value?.picture)

// Release 1.1 gave the projector this address, and bookmarks have it.
const isProjector = 'projector' in route.query
watch(projectorId, (given) => isProjector && router.replace(`/projector/${given}`))

const title = computed(() => [list.value?.name, className].filter(Boolean).join(' · '))
const openedId = ref<string>()
const opened = computed(() => standings.value.find(({ playerId }) => playerId === openedId.value))

const tableHeading = useTemplateRef<HTMLElement>('tableHeading')
const wantsAllBoards = ref(false)
const wantsTable = ref(false)
const boards = computed(() =>
  wantsAllBoards.value ? standings.value : standings.value.slice(0, LARGEST_CLASS),
)

const longestWord = computed(() =>
  longestWordIn([
    ...tallies.value.map(({ word }) => word),
    ...boards.value.map(({ latest }) => latest.board),
  ]),
)

// A browser's own Print waits for no request, so a class's answers are fetched beforehand.
watchEffect(() => {
  if (!list.value || isProjector) return
  const count = tallies.value.reduce((sum, { played }) => sum + played, 0)
  if (standings.value.length <= LARGEST_CLASS && count <= MOST_ANSWERS_UNASKED)
    void answers.need({})
})

function skipBoards(): void {
  tableHeading.value?.scrollIntoView()
  tableHeading.value?.focus()
}
</script>

<template>
  <ResultsMissing v-if="!list" :is-gone="list === null" :problem />
  <div v-else-if="projectorId && origin !== undefined && !isProjector" class="page wide">
    <ResultsHeading :title :list :standings>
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
        <div class="row spread compact">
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
            @open="openedId = standing.playerId"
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

      <HardestWords :own-list-id="isAuthor ? list.id : undefined" />

      <section class="stack">
        <div class="row spread compact">
          <h2 ref="tableHeading" tabindex="-1">{{ t('lists.results.table') }}</h2>
          <SaveResults v-if="tallies.length > 0" :title />
        </div>
        <p v-if="tallies.length === 0" class="soft">{{ t('lists.results.tableToCome') }}</p>
        <ResultsTable v-else-if="wantsTable || standings.length <= LARGEST_CLASS" />
        <button v-else class="button more" @click="wantsTable = true">
          {{ t('lists.results.showTable') }}
        </button>
      </section>
    </template>

    <PlayerDialog
      v-if="opened"
      :list-id="list.id"
      :standing="opened"
      :is-in-class="classId !== undefined"
      :is-author
      @close="openedId = undefined"
    >
      <PlayerAnswers :standing="opened" />
    </PlayerDialog>
    <TaskOutcome :text="problem" />
    <OnPaper><PrintedResults :title /></OnPaper>
  </div>
</template>

<style scoped>
.waiting {
  max-width: 40rem;
}

section > .row {
  min-height: 2.6rem;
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
  font-size: 0.95rem;
}
</style>
