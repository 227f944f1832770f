<script setup lang="ts">
import { computed, watch } from 'vue'
import DeadEnd from '../../../components/DeadEnd.vue'
import GameSurface from '../../../components/GameSurface.vue'
import type { ListLabelFragment } from '../../../graphql/generated/operations.js'
import { count } from '../../../lib/wording.js'
import type { Sitter } from '../composables/useSeat.js'
import { useTurn } from '../composables/useTurn.js'
import ListGone from './ListGone.vue'
import TurnSummary from './TurnSummary.vue'

const { listId, list, sitter } = defineProps<{
  listId: string
  /** Null if it was deleted before the page was loaded. */
  list: ListLabelFragment | null
  sitter: Sitter
}>()
const emit = defineEmits<{ pause: []; leave: [] }>()

const { game, state, moves, problem, ending, resume, next } = useTurn(
  listId,
  list?.size ?? 0,
  sitter.token,
)
const wordsToGo = computed(() => list?.size && list.size - (game.value?.position ?? 0))

watch(ending, (latest) => latest?.kind === 'unknownPlayer' && emit('leave'))
</script>

<template>
  <TurnSummary
    v-if="list && ending?.kind === 'finished'"
    :list
    :name="sitter.name"
    :games="ending.games"
    @next-player="emit('leave')"
  />
  <ListGone v-else-if="ending?.kind === 'deleted'" />
  <GameSurface
    v-else-if="state"
    v-bind="state"
    :next-label="wordsToGo === 0 ? 'See summary' : 'Next word'"
    v-on="moves"
    @next="next"
  >
    <template #bar>
      <h1>
        Word {{ state.game.position }}{{ list ? ` of ${list.size}` : '' }}
        <bdi class="list">{{ state.game.wordList.name }}</bdi>
      </h1>
      <button
        class="button quiet"
        :aria-label="`Not ${sitter.name}? Change player`"
        @click="emit('pause')"
      >
        <span class="name"
          >Not <bdi>{{ sitter.name }}</bdi></span
        >?
      </button>
    </template>
    <template #result>
      <p v-if="wordsToGo" class="soft">{{ count(wordsToGo, 'word') }} to go</p>
    </template>
  </GameSurface>
  <DeadEnd v-else-if="problem" title="This list is out of reach">
    {{ problem }}
    <template #actions><button class="button primary" @click="resume">Try again</button></template>
  </DeadEnd>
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

.name {
  max-width: 7rem;
  overflow: hidden;
  line-height: 1.5;
  text-overflow: ellipsis;
}
</style>
