<script setup lang="ts">
import { useRouter } from 'vue-router'
import { t } from '../../locales/i18n.js'
import { type Hardest, MOST_HARDEST } from './hardest.js'

const { language, words, listId } = defineProps<{
  language: string
  words: { word: string; spelling: string; clue?: string | null }[]
  listId?: string
}>()

const router = useRouter()

function open(): void {
  const distinct = [...new Map(words.map((each) => [each.word, each])).values()]
  const entries = distinct.map(({ spelling, clue }) => ({ word: spelling, clue: clue ?? '' }))
  const hardest: Hardest = { language, listId, words: entries.slice(0, MOST_HARDEST) }
  void router.push({ path: '/lists/hardest', state: { hardest: JSON.stringify(hardest) } })
}
</script>

<template>
  <button class="button make" @click="open">{{ t('practice.teaching.makeList') }}<slot /></button>
</template>

<style scoped>
.make {
  justify-self: start;
  white-space: normal;
}
</style>
