<script setup lang="ts">
import { computed, ref } from 'vue'
import GameSurface from '../game/components/GameSurface.vue'
import { isAtStake, isOver } from '../game/game.js'
import { t } from '../locales/i18n.js'
import ErrorView from '../ui/ErrorView.vue'
import { useAnnouncer } from '../ui/useAnnouncer.js'
import type { Learner } from './practice.js'
import SittingEnd from './SittingEnd.vue'
import SpellingForm from './SpellingForm.vue'
import SpellingVerdict from './SpellingVerdict.vue'
import { usePractice } from './usePractice.js'

const { guestId } = defineProps<Learner>()

const practice = usePractice(guestId)
const { game, state, moves, problem, spellings, size, end, isSpelling, spellingProblem } = practice

const coveredId = ref<string>()
const spelt = computed(() => spellings.value.find(({ gameId }) => gameId === game.value?.id))
const heading = computed(() => {
  const position = spellings.value.length + (spelt.value ? 0 : 1)
  return t('practice.position', { position, total: Math.max(size.value, position) })
})

const introduce = (): string =>
  practice.isAfterSkip.value ? t('practice.skipped') : t('practice.rule')
const isUntouched = computed(() => game.value && !isOver(game.value) && !isAtStake(game.value))

function cover(): void {
  coveredId.value = game.value?.id
  // The log for screen readers has the word.
  useAnnouncer().forget()
}
</script>

<template>
  <SittingEnd v-if="end" :practice="end" :spellings :list-id @again="practice.sitAgain" />
  <div v-else-if="state && coveredId === state.game.id" class="page spelling">
    <p class="soft">{{ heading }}</p>
    <SpellingVerdict
      v-if="spelt"
      :game="state.game"
      :spelt
      :is-opening="state.isOpening"
      @next="practice.next"
    />
    <SpellingForm
      v-else
      :game="state.game"
      :is-busy="isSpelling"
      :problem="spellingProblem"
      @spell="practice.spell"
    />
  </div>
  <GameSurface
    v-else-if="state"
    v-bind="state"
    :notice="state.notice ?? (isUntouched ? introduce : null)"
    :picture="practice.picture.value ?? state.picture"
    :next-label="spelt || isSpelling ? t('practice.spelling.see') : t('practice.spelling.cover')"
    v-on="moves"
    @next="cover"
  >
    <template #bar>
      <h1>{{ heading }}</h1>
    </template>
  </GameSurface>
  <ErrorView v-else-if="problem" :title="t('game.stopped')" :retry="practice.next">{{
    problem
  }}</ErrorView>
</template>

<style scoped>
.page.spelling {
  gap: 1rem;
  max-width: 32rem;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
