<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import { providePicture } from '../../game/picture/picture.js'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import AuthorView from './AuthorView.vue'
import PlayerAnswers from './PlayerAnswers.vue'
import PlayerDialog from './PlayerDialog.vue'
import ProjectorView from './ProjectorView.vue'
import { useIsAuthor } from './useAuthorship.js'
import { useResults } from './useResults.js'

const { id } = defineProps<{ id: string }>()

const route = useRoute()
const origin = useShareOrigin()
const isAuthor = useIsAuthor(id)
const { list, standings, tallies, answers, problem } = useResults(id)
providePicture(() => list.value?.picture)

const isProjector = computed(() => 'projector' in route.query)
const openedId = ref<string>()
const opened = computed(() => standings.value.find(({ playerId }) => playerId === openedId.value))
</script>

<template>
  <ErrorView v-if="list === null" :title="t('lists.results.gone')">
    {{ t('lists.results.goneWhy') }}
    <template #actions>
      <RouterLink class="button primary" to="/lists">{{ t('lists.results.ownLists') }}</RouterLink>
    </template>
  </ErrorView>
  <template v-else-if="list && origin !== undefined">
    <ProjectorView
      v-if="isProjector"
      :list
      :standings
      :results-id="id"
      :origin
      :is-author
      @open="openedId = $event"
    />
    <AuthorView
      v-else
      :list
      :standings
      :tallies
      :answers
      :origin
      :is-author
      @open="openedId = $event"
    />
    <PlayerDialog
      v-if="opened"
      :list-id="list.id"
      :standing="opened"
      :is-author
      @close="openedId = undefined"
    >
      <PlayerAnswers
        v-if="!isProjector"
        :standing="opened"
        :tallies
        :answers
        :language="list.language"
      />
    </PlayerDialog>
    <TaskOutcome :text="problem ?? ''" />
  </template>
  <ErrorView v-else-if="problem" :title="t('lists.results.unreachable')">{{ problem }}</ErrorView>
</template>
