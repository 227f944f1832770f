<script setup lang="ts">
import { computed, watch } from 'vue'
import GameSurface from '../../game/components/GameSurface.vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import ErrorView from '../../ui/ErrorView.vue'
import RichText from '../../ui/RichText.vue'
import { useListGame } from '../composables/useListGame.js'
import type { ListPlayer } from '../composables/useListPlayer.js'
import ListGone from './ListGone.vue'
import ListSummary from './ListSummary.vue'

const { listId, list, player } = defineProps<{
  listId: string
  /** Null if it was deleted before the page was loaded. */
  list: ListLabelFragment | null
  player: ListPlayer
}>()
const emit = defineEmits<{ pause: []; leave: [] }>()

const { game, state, moves, problem, ending, resume, next } = useListGame(
  listId,
  list?.size ?? 0,
  player.token,
)
const wordsToGo = computed(() => list?.size && list.size - (game.value?.position ?? 0))

const heading = computed(() => {
  const position = game.value?.position ?? 1
  return list?.size
    ? t('lists.play.positionOf', { position, count: list.size })
    : t('lists.play.position', { position })
})
const name = computed(() => player.name ?? t('lists.noName'))

watch(ending, (latest) => latest?.kind === 'unknownPlayer' && emit('leave'))
</script>

<template>
  <ListSummary
    v-if="list && ending?.kind === 'finished'"
    :list
    :name
    :games="ending.games"
    @next-player="emit('leave')"
  />
  <ListGone v-else-if="ending?.kind === 'deleted'" />
  <GameSurface
    v-else-if="state"
    v-bind="state"
    :next-label="wordsToGo === 0 ? t('lists.play.seeSummary') : t('lists.play.nextWord')"
    v-on="moves"
    @next="next"
  >
    <template #bar>
      <h1>
        {{ heading }}
        <bdi class="list">{{ state.game.wordList.name }}</bdi>
      </h1>
      <button
        class="button quiet"
        :aria-label="t('lists.play.changePlayer', { name })"
        @click="emit('pause')"
      >
        <span class="change"
          ><RichText text="lists.play.notYou" :values="{ name }"
            ><template #name="{ text }"
              ><bdi class="name">{{ text }}</bdi></template
            ></RichText
          ></span
        >
      </button>
    </template>
    <template #result>
      <p v-if="wordsToGo" class="soft">{{ t('lists.play.toGo', { count: wordsToGo }) }}</p>
    </template>
  </GameSurface>
  <ErrorView v-else-if="problem" :title="t('lists.play.unreachable')">
    {{ problem }}
    <template #actions
      ><button class="button primary" @click="resume">{{ t('common.tryAgain') }}</button></template
    >
  </ErrorView>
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
  overflow: hidden;
  line-height: 1.5;
  text-overflow: ellipsis;
}
</style>
