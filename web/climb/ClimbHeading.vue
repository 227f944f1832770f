<script setup lang="ts">
import { computed } from 'vue'
import ListHeading from '../game/components/ListHeading.vue'
import type { Game } from '../game/game.js'
import { climbPath } from '../game/kinds.js'
import { listName } from '../game/word-lists.js'
import type { ListChoiceFragment } from '../graphql/generated/operations.js'
import { t } from '../locales/i18n.js'
import ClimbHeight from './ClimbHeight.vue'

const { game, lists } = defineProps<{ game: Game; lists: ListChoiceFragment[] }>()

const choices = computed(() =>
  lists.map((list) => ({
    name: listName(list),
    path: climbPath(list.id),
    isCurrent: list.id === game.wordList.id,
  })),
)
</script>

<template>
  <ListHeading
    :title="t('game.climb')"
    :detail="listName(game.wordList)"
    :dialog-title="t('game.climb')"
    :choices
  >
    <p>{{ t('climb.rules.pool') }} {{ t('climb.rules.words') }}</p>
    <p class="soft">{{ t('climb.rules.lists') }}</p>
  </ListHeading>
  <ClimbHeight :game />
</template>
