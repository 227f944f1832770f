<script setup lang="ts">
import { RouterLink } from 'vue-router'
import { WordsDueDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'

const { guestId, isKnown } = defineProps<{
  /** The list at which the player has their seat, if they are not the browser's own. */
  listId?: string
  guestId?: string
  /** Whether `due` still holds, so that the server need not be asked. */
  isKnown?: boolean
}>()
const due = defineModel<number>('due', { default: 0 })

useData(async (query) => {
  if (!isKnown) due.value = (await query(WordsDueDocument, {}, { guestId })).myPractice.due
})
</script>

<template>
  <RouterLink v-if="due > 0" :to="{ path: '/practice', query: { list: listId } }">{{
    t('game.practise', { count: due })
  }}</RouterLink>
</template>
