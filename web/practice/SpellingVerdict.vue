<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import { useTyping } from '../game/composables/useTyping.js'
import type { Game } from '../game/game.js'
import { t } from '../locales/i18n.js'
import SpeakButton from '../ui/SpeakButton.vue'
import { formatMoment } from './practice.js'
import SpellingComparison from './SpellingComparison.vue'
import type { Spelt } from './usePractice.js'
import WordStage from './WordStage.vue'

const { game, spelt, isOpening } = defineProps<{ game: Game; spelt: Spelt; isOpening: boolean }>()
const emit = defineEmits<{ next: [] }>()

const heading = useTemplateRef<HTMLElement>('heading')
onMounted(() => heading.value?.focus())

const spelling = computed(() => game.spelling ?? '')
const language = computed(() => game.wordList.language)

const outlook = computed(() => {
  const { word, isRight } = spelt
  if (word.dueAt === null) return t('practice.verdict.learnt')
  if (word.stage > 0) return t('practice.verdict.later', { when: formatMoment(word.dueAt) })
  return isRight ? t('practice.verdict.winFirst') : t('practice.verdict.again')
})

function next(): void {
  if (!isOpening) emit('next')
}

useTyping({ letter: () => undefined, enter: next })
</script>

<template>
  <h1 ref="heading" tabindex="-1" :class="{ won: spelt.isRight }">
    {{ spelt.isRight ? t('practice.verdict.right') : t('practice.verdict.wrong') }}
  </h1>
  <p v-if="spelt.isRight" class="word" :lang="language" translate="no">{{ spelling }}</p>
  <SpellingComparison v-else :typed="spelt.typed" :right="spelling" :language />
  <p class="word"><WordStage :stage="spelt.word.stage" /></p>
  <p>{{ outlook }}</p>
  <div class="row">
    <button class="button primary" aria-keyshortcuts="Enter" :aria-busy="isOpening" @click="next">
      {{ t('practice.verdict.next') }}
    </button>
    <SpeakButton :word="spelling" :language />
  </div>
</template>

<style scoped>
.won {
  color: var(--win);
}

.word {
  font-size: 2rem;
  font-weight: 650;
  line-height: 1.2;
}

.row {
  justify-content: center;
}
</style>
