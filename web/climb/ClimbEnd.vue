<script setup lang="ts">
import { computed } from 'vue'
import { useTyping } from '../game/composables/useTyping.js'
import type { Game } from '../game/game.js'
import { isEvil } from '../game/kinds.js'
import { type ClimbWordFragment, ClimbWordsDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import CopyButton from '../ui/CopyButton.vue'
import { vFocus } from '../ui/focus.js'
import { useShareOrigin } from '../ui/useShareOrigin.js'
import { attemptsUsedIn, climbOf, shareText } from './climb.js'
import ClimbPicture from './ClimbPicture.vue'

const { game, isOpening } = defineProps<{ game: Game; isOpening: boolean }>()
const emit = defineEmits<{ again: [] }>()

const origin = useShareOrigin()
const { data, problem } = useData((query) => query(ClimbWordsDocument, { gameId: game.id }))
const words = computed(() => data.value?.myClimbWords)
const climb = computed(() => climbOf(game))
const { language } = game.wordList

const verdict = computed(() => {
  const { height, summit, previousBest, isNewBest } = climb.value
  if (height >= summit) return t('climb.end.summit')
  if (isNewBest) return t('climb.end.newBest')
  if (previousBest === 0) return t('climb.end.first')
  return t('climb.end.toBeat', { count: previousBest - height + 1, height: previousBest })
})

function outcomeOf(word: ClimbWordFragment): string {
  if (word.status !== 'WON') return t('climb.end.fall')
  const count = attemptsUsedIn(word)
  return count === 0 ? t('game.result.flawless') : t('common.count.attempts', { count })
}

function again(): void {
  if (!isOpening) emit('again')
}
useTyping({ letter: () => undefined, enter: again })
</script>

<template>
  <div class="page end">
    <section class="stack summary">
      <div class="view"><ClimbPicture :game is-souvenir /></div>
      <h1 v-focus>{{ t('climb.height', { height: climb.height }) }}</h1>
      <p :class="{ record: climb.isNewBest }">{{ verdict }}</p>
      <div class="row centred">
        <button
          class="button primary"
          aria-keyshortcuts="Enter"
          :aria-busy="isOpening"
          @click="again"
        >
          <AppIcon name="again" />{{ t('climb.end.again') }}
        </button>
        <CopyButton
          :disabled="!words"
          :text="shareText(game, words ?? [], origin)"
          :label="t('game.daily.share')"
        />
      </div>
    </section>
    <section class="stack">
      <h2>{{ t('climb.end.words') }}</h2>
      <p v-if="problem" class="note" role="alert">{{ problem }}</p>
      <ol v-if="words" reversed>
        <li v-for="word in [...words].reverse()" :key="word.id" :class="word.status">
          <span class="position">{{ word.position }}</span>
          <p>
            <dfn :lang="language" translate="no">{{ word.spelling }}</dfn>
            <small v-if="isEvil(word)" class="evil">{{ t('climb.evil') }}</small>
            <small>{{ outcomeOf(word) }}</small>
          </p>
          <p v-if="word.definition" class="soft small definition" :lang="language">
            {{ word.definition }}
          </p>
        </li>
      </ol>
    </section>
  </div>
</template>

<style scoped>
.end {
  gap: 1.25rem 3rem;
  padding-top: 0.25rem;
}

.summary {
  gap: 0.4rem;
  text-align: center;
}

.view {
  position: relative;
  height: clamp(9rem, 32dvh, 20rem);
}

.record {
  font-size: 1.2rem;
  font-weight: 650;
  color: var(--win);
}

.row {
  margin-top: 0.4rem;
}

ol {
  padding: 0;
}

li {
  display: grid;
  grid-template-columns: 2.6rem minmax(0, 1fr);
  padding-block: 0.5rem;
  border-top: 1px solid var(--faint);
  line-height: 1.3;
  overflow-wrap: anywhere;
}

.position {
  display: grid;
  grid-row: span 2;
  place-content: center;
  width: 2rem;
  height: 2rem;
  border: var(--pen) solid var(--win);
  border-radius: var(--corners);
  font-weight: 650;
  color: var(--win);
  background: var(--win-wash);
}

.LOST .position {
  border: var(--pen) dotted var(--lost);
  color: var(--lost);
  background: var(--lost-wash);
}

li > p:not(.definition) {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  column-gap: 0.6rem;
}

dfn {
  margin-right: auto;
  font-size: 1.1rem;
  font-style: normal;
  font-weight: 650;
}

small {
  font-size: 0.8rem;
  color: var(--soft);
}

.evil {
  font-weight: 650;
  color: var(--miss);
}

@media (width >= 52rem) {
  .end {
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: start;
    max-width: 68rem;
    padding-top: 1.25rem;
  }

  .summary {
    position: sticky;
    top: 1rem;
  }

  .view {
    height: clamp(9rem, 52dvh, 28rem);
  }
}
</style>
