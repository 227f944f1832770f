<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { useRoute } from 'vue-router'
import GameSurface from '../game/components/GameSurface.vue'
import ListHeading from '../game/components/ListHeading.vue'
import { isAtStake, isOver } from '../game/game.js'
import { climbPath, isEvil } from '../game/kinds.js'
import { listName } from '../game/word-lists.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import { useTunes } from '../ui/sound.js'
import { againstPool, climbOf, FULL_POOL, GIVEN_BACK, isEvilAt } from './climb.js'
import ClimbEnd from './ClimbEnd.vue'
import ClimbHeight from './ClimbHeight.vue'
import ClimbPicture from './ClimbPicture.vue'
import { useClimb } from './useClimb.js'

const route = useRoute()
const { game, state, moves, problem, lists, arrive, next } = useClimb(() => route.query.list)
const climb = computed(() => game.value && climbOf(game.value))

const choices = computed(() =>
  lists.value.map((list) => ({ name: listName(list), path: climbPath(list.id) })),
)

/** The last word of the climb whose end is on show. */
const endedWith = ref<string>()

const nextLabel = computed(() => {
  if (climb.value?.isOver) return t('climb.next.end')
  return isEvilAt((climb.value?.height ?? 0) + 1) ? t('climb.next.evil') : t('climb.next.word')
})

function goOn(): void {
  if (climb.value?.isOver) endedWith.value = game.value?.id
  else void next()
}

const isPassingBest = computed(() => {
  const { height = 0, previousBest = 0 } = climb.value ?? {}
  return game.value?.status === 'WON' && previousBest > 0 && height === previousBest + 1
})

const tellRule = (): string => t('climb.rules.pool')
const isAtFoot = computed(
  () => game.value?.position === 1 && !isOver(game.value) && !isAtStake(game.value),
)

const playTune = useTunes()
watch(game, (now, before) => {
  if (now && before && now.id !== before.id && isEvil(now)) playTune('evil')
})
</script>

<template>
  <ClimbEnd
    v-if="state && endedWith === state.game.id"
    :game="state.game"
    :is-opening="state.isOpening"
    @again="next"
  />
  <GameSurface
    v-else-if="state && climb"
    v-bind="state"
    class="climbing"
    :game="againstPool(state.game)"
    :notice="state.notice ?? (isAtFoot ? tellRule : null)"
    :next-label
    v-on="moves"
    @next="goOn"
  >
    <template #bar>
      <ListHeading
        :title="t('game.climb')"
        :detail="listName(state.game.wordList)"
        :choices
        :current="climbPath(state.game.wordList.id)"
      >
        <p>{{ t('climb.rules.pool') }} {{ t('climb.rules.words') }}</p>
        <p class="soft">{{ t('climb.rules.lists') }}</p>
      </ListHeading>
      <ClimbHeight :game="state.game" />
    </template>
    <template #picture><ClimbPicture :game="state.game" /></template>
    <template #result>
      <p v-if="isPassingBest" class="passed">{{ t('climb.end.newBest') }}</p>
      <p v-if="!climb.isOver && state.game.attemptsLeft < FULL_POOL" class="refill">
        {{
          t('climb.refill', {
            left: Math.min(state.game.attemptsLeft + GIVEN_BACK, FULL_POOL),
            count: FULL_POOL,
          })
        }}
      </p>
    </template>
  </GameSurface>
  <ErrorView v-else-if="problem" :title="t('game.stopped')" :retry="arrive">{{
    problem
  }}</ErrorView>
</template>

<style scoped>
/* On a small stage the counters lie on the mountain's side, and leave the way up in view. */
@media (19rem <= width < 40rem) and (height < 46rem) and (orientation: portrait) {
  .climbing :deep(.scene-stage > .counters) {
    inset: auto 0.4rem 0.4rem auto;
  }

  .climbing :deep(.scene-stage > .button.quiet) {
    inset: auto 0.4rem calc(var(--label-size) * 3.3) auto;
  }
}

.passed,
.refill {
  font-size: clamp(0.875rem, 2.3dvh, 1.1rem);
  font-weight: 550;
  color: var(--win);
}

.refill {
  color: var(--hit);
}
</style>
