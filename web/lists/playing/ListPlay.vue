<script setup lang="ts">
import { computed, watch } from 'vue'
import GameSurface from '../../game/components/GameSurface.vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'
import RichText from '../../ui/RichText.vue'
import type { ListPlayer } from './seat.js'
import { useListGame } from './useListGame.js'
import ListGone from './ListGone.vue'
import ListSummary from './ListSummary.vue'

const { listId, player } = defineProps<{
  listId: string
  player: ListPlayer
  isPupil: boolean
  mayHandOver: boolean
}>()
/** Null if it has been deleted. */
const list = defineModel<ListLabelFragment | null>('list', { required: true })
const emit = defineEmits<{ handOver: [] }>()

const { state, moves, problem, place, ending, resume, next } = useListGame(listId, list, player)

const heading = computed(() =>
  place.value
    ? t('lists.play.positionOf', place.value)
    : t('lists.play.position', { position: state.value?.game.position ?? 1 }),
)
const name = computed(() => player.name ?? t('lists.noName'))

watch(ending, (latest) => latest?.kind === 'unknownPlayer' && emit('handOver'))
</script>

<template>
  <ListSummary
    v-if="list && ending?.kind === 'finished'"
    :list
    :name
    :is-pupil
    :may-hand-over
    :guest-id="player.id === player.ownerId ? undefined : player.id"
    :summary="ending.summary"
    @next-player="emit('handOver')"
  />
  <ListGone v-else-if="ending?.kind === 'deleted'" />
  <ErrorView v-else-if="ending?.kind === 'removed'" :title="t('lists.play.removed')">
    {{ t('lists.refusals.REMOVED_FROM_LIST') }}
    <template #actions>
      <button class="button primary" @click="emit('handOver')">
        {{ t(mayHandOver ? 'lists.summary.nextPlayer' : 'lists.join.back') }}
      </button>
    </template>
  </ErrorView>
  <GameSurface
    v-else-if="state"
    v-bind="state"
    :next-label="place?.toGo === 0 ? t('lists.play.seeSummary') : t('lists.play.nextWord')"
    v-on="moves"
    @next="next"
  >
    <template #bar>
      <h1>
        {{ heading }}
        <bdi class="list">{{ (list ?? state.game.wordList).name }}</bdi>
      </h1>
      <button
        v-if="mayHandOver"
        class="button quiet"
        :aria-label="t('lists.play.changePlayer', { name })"
        @click="emit('handOver')"
      >
        <span class="change"
          ><RichText text="lists.play.notYou" :values="{ name }"
            ><template #name="{ text }"
              ><bdi class="clipped name">{{ text }}</bdi></template
            ></RichText
          ></span
        >
      </button>
    </template>
    <template #result>
      <p v-if="place?.toGo" class="soft">{{ t('lists.play.toGo', { count: place.toGo }) }}</p>
    </template>
  </GameSurface>
  <ErrorView v-else-if="problem" :title="t('lists.play.unreachable')" :retry="resume">{{
    problem
  }}</ErrorView>
</template>

<style scoped>
.list {
  margin-left: 0.3em;
  font-size: 0.85rem;
  font-weight: 400;
  color: var(--soft);
}

.quiet {
  gap: 0;
}

.change {
  display: flex;
  align-items: baseline;
  white-space: pre;
}

.name {
  max-width: 5rem;
  line-height: 1.5;
}
</style>
