<script setup lang="ts">
import { useRouter } from 'vue-router'
import { messageOf } from '../../graphql/errors.js'
import { useData } from '../../graphql/useApi.js'
import { emptyDraft } from '../../lists/authoring/draft.js'
import ListUnavailable from '../../lists/authoring/ListUnavailable.vue'
import NewList from '../../lists/authoring/NewList.vue'
import { useListRequests } from '../../lists/authoring/useOwnLists.js'
import { t } from '../../locales/i18n.js'
import type { Hardest } from './hardest.js'

const router = useRouter()
const { readChoices, read } = useListRequests()

const given = router.options.history.state.hardest
const hardest = typeof given === 'string' ? (JSON.parse(given) as Hardest) : undefined
if (!hardest) void router.replace('/lists')

const { data: start, error } = useData(async () => {
  if (!hardest) return undefined
  const { language, words, listId } = hardest
  const { authorId, languages, defaultAttempts } = await readChoices()
  const source = listId === undefined ? undefined : await read(listId)
  const clues = new Map(
    source?.wordsAndClues.map((each) => [each.spelling ?? each.word, each.clue]),
  )
  const kept = words.map(({ word, clue }) => ({ word, clue: clues.get(word) ?? clue }))
  const maxAttempts = source?.maxAttempts ?? defaultAttempts
  const picture = source ? source.wordList.picture : 'SNOWMAN'
  const empty = emptyDraft({ authorId, language, maxAttempts, picture })
  return { languages, fresh: { ...empty, kept, name: t('practice.teaching.listName') } }
})
</script>

<template>
  <ListUnavailable v-if="error" :problem="messageOf(error)" />
  <div v-else class="page">
    <NewList
      :subject="`hardest.${hardest?.language}`"
      :title="t('practice.teaching.listName')"
      :about="t('practice.teaching.listAbout')"
      :start
    />
  </div>
</template>
