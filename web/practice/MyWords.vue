<script setup lang="ts">
import { computed, shallowRef, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import {
  DropWordDocument,
  MyWordsDocument,
  type MyWordsQuery,
  type PracticeWordFragment,
} from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'
import AppIcon from '../ui/AppIcon.vue'
import ConfirmDialog from '../ui/ConfirmDialog.vue'
import SpeakButton from '../ui/SpeakButton.vue'
import { useTask } from '../ui/useTask.js'
import { LIMITS } from './judging.js'
import { formatMoment, type Learner } from './practice.js'
import WordStage from './WordStage.vue'

const { guestId } = defineProps<Learner>()

const { query, mutateWithRetry } = useApi(guestId)
const { outcome, run } = useTask()
const found = shallowRef<MyWordsQuery>()
const dropping = shallowRef<PracticeWordFragment>()
const heading = useTemplateRef<HTMLElement>('heading')

// The server's clock says how many are due, and those come first.
const groups = computed(() => {
  const all = (found.value?.myWords ?? []).map((word, index) => ({
    ...word,
    isDue: index < (found.value?.myPractice.due ?? 0),
  }))
  return {
    learning: all.filter(({ dueAt }) => dueAt !== null),
    learnt: all.filter(({ dueAt }) => dueAt === null),
  }
})

async function read(): Promise<void> {
  found.value = await query(MyWordsDocument, {})
}

const drop = (id: string): Promise<void> =>
  run(async () => {
    await mutateWithRetry(DropWordDocument, { id })
    await read()
    // The button that was pressed has gone, and the focus with it.
    heading.value?.focus({ preventScroll: true })
  })

void run(read)
</script>

<template>
  <div class="page words">
    <h1 ref="heading" tabindex="-1">{{ t('practice.words.title') }}</h1>
    <p class="soft">{{ t('practice.about') }}</p>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <template v-if="found">
      <p v-if="found.myWords.length === 0" class="note">{{ t('practice.words.none') }}</p>
      <p v-if="found.myPractice.learning >= LIMITS.wordsToLearn" class="note">
        {{ t('practice.words.full') }}
      </p>
      <div v-if="found.myPractice.due > 0">
        <RouterLink class="button primary" :to="{ path: '/practice', query: { list: listId } }">{{
          t('game.practise', { count: found.myPractice.due })
        }}</RouterLink>
      </div>
      <template v-for="(words, name) in groups" :key="name">
        <section v-if="words.length > 0">
          <h2>{{ t(`practice.words.groups.${name}`, { total: found.myPractice[name] }) }}</h2>
          <ul>
            <li v-for="word in words" :key="word.id">
              <div>
                <dfn :lang="word.language" translate="no">{{ word.spelling }}</dfn>
                <WordStage :stage="word.stage" />
                <p :lang="word.language">{{ word.definition ?? word.clue }}</p>
                <p v-if="word.dueAt" class="soft small">
                  {{
                    word.isDue
                      ? t('practice.words.due')
                      : t('practice.verdict.later', { when: formatMoment(word.dueAt) })
                  }}
                </p>
              </div>
              <SpeakButton :word="word.spelling" :language="word.language" />
              <button
                class="button quiet"
                aria-haspopup="dialog"
                :aria-label="t('practice.words.dropWord', { word: word.spelling })"
                @click="dropping = word"
              >
                <AppIcon name="close" />
              </button>
            </li>
          </ul>
        </section>
      </template>
    </template>
    <ConfirmDialog
      v-if="dropping"
      :title="t('practice.words.dropWord', { word: dropping.spelling })"
      :confirm-label="t('practice.words.drop')"
      @confirm="drop(dropping.id)"
      @close="dropping = undefined"
    >
      {{ t('practice.words.dropWarning') }}
    </ConfirmDialog>
  </div>
</template>

<style scoped>
.page.words {
  gap: 1rem;
  max-width: 38rem;
  overflow-wrap: anywhere;
}

ul {
  padding: 0;
}

li {
  display: flex;
  align-items: start;
  padding-block: 0.6rem;
  border-bottom: var(--pen) solid var(--faint);
}

li > div {
  flex: 1;
}

dfn {
  margin-right: 0.6em;
  font-size: 1.15rem;
  font-style: normal;
  font-weight: 650;
}
</style>
