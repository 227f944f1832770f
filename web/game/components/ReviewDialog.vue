<script setup lang="ts">
import { ReviewDocument } from '../../graphql/generated/operations.js'
import { useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import type { Game } from '../game.js'
import { isEvil } from '../kinds.js'
import ReviewChart from './ReviewChart.vue'

const { game } = defineProps<{ game: Game }>()
const emit = defineEmits<{ close: [] }>()

const { data: review, problem } = useData(
  async (query) => (await query(ReviewDocument, { id: game.id })).game?.review ?? null,
)
</script>

<template>
  <AppDialog :title="t('game.review.title')" @close="emit('close')">
    <ReviewChart v-if="review" :review :language="game.wordList.language" :is-evil="isEvil(game)" />
    <p v-else-if="review === null">{{ t('game.review.none') }}</p>
    <p v-else-if="problem" role="alert">{{ problem }}</p>
    <p v-else>{{ t('game.review.working') }}</p>
  </AppDialog>
</template>
