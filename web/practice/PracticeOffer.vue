<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { WordsDueDocument } from '../graphql/generated/operations.js'
import { useData } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'
import { useRefresh } from '../ui/useRefresh.js'
import type { Learner } from './practice.js'

const { guestId } = defineProps<Learner>()

// Words fall due as time passes, and are practised on other devices.
const READ_EVERY_MS = 60_000

const { data, refresh } = useData((query) => query(WordsDueDocument, {}, { guestId }))
const due = computed(() => data.value?.myPractice.due ?? 0)
useRefresh(refresh, READ_EVERY_MS)
</script>

<template>
  <RouterLink v-if="due > 0" :to="{ path: '/practice', query: { list: listId } }">{{
    t('game.practise', { count: due })
  }}</RouterLink>
</template>
