<script setup lang="ts">
import { computed } from 'vue'
import {
  BuiltInCluesDocument,
  BuiltInLanguagesDocument,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'
import { clueHoldsWord } from './judging.js'
import type { Row } from './rows.js'

const { played, language } = defineProps<{ played: Row[]; language: string }>()
const emit = defineEmits<{ found: [clues: [word: string, clue: string][]]; show: [key: string] }>()

const MOST_WORDS = 1000

const { query } = useApi()
const { data: installed } = useData((query) => query(BuiltInLanguagesDocument, {}))
const { outcome, isBusy, run } = useTask()

const unclued = computed(() => played.filter(({ clue }) => clue.trim() === ''))
const giveaways = computed(() => played.filter(({ word, clue }) => clueHoldsWord(word, clue)))
const canFill = computed(
  () =>
    unclued.value.length > 0 &&
    installed.value?.wordLists.some((list) => list.isBuiltIn && list.language === language),
)

const fill = (): Promise<void> =>
  run(async () => {
    const words = unclued.value.slice(0, MOST_WORDS).map(({ word }) => word)
    const { builtInClues } = await query(BuiltInCluesDocument, { words, language })
    const found = words.flatMap((word, index): [string, string][] => {
      const clue = builtInClues[index]
      return clue ? [[word, clue]] : []
    })
    emit('found', found)
    return () => t('authoring.clues.found', { found: found.length, asked: words.length })
  })
</script>

<template>
  <div v-if="canFill || giveaways[0] || outcome" class="doubts small">
    <p v-if="canFill || outcome">
      <button v-if="canFill" class="button" type="button" :aria-disabled="isBusy" @click="fill">
        {{ t('authoring.clues.fill') }}
      </button>
      <span role="status">{{ outcome }}</span>
    </p>
    <p v-if="giveaways[0]" class="note">
      <span>{{ t('authoring.clues.giveaways', { count: giveaways.length }) }}</span>
      <button class="button" type="button" @click="emit('show', giveaways[0].key)">
        {{ t('authoring.clues.show') }}
      </button>
    </p>
  </div>
</template>

<style scoped src="./doubts.css" />
