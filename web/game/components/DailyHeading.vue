<script setup lang="ts">
import { computed } from 'vue'
import { capitalise, languageName, locale, t } from '../../locales/i18n.js'
import { spellDate } from '../daily.js'
import type { Game } from '../game.js'
import { dailyPath } from '../kinds.js'
import ListHeading from './ListHeading.vue'

const { game, languages } = defineProps<{ game: Game; languages: string[] }>()

const nameOf = (language: string): string => capitalise(languageName(language))
const choices = computed(() =>
  languages
    .map((language) => ({
      name: nameOf(language),
      path: dailyPath(language),
      isCurrent: language === game.wordList.language,
    }))
    .sort((a, b) => a.name.localeCompare(b.name, locale.value)),
)
</script>

<template>
  <ListHeading
    :title="t('game.daily.title')"
    :detail="`${game.date && spellDate(game.date)} · ${nameOf(game.wordList.language)}`"
    :dialog-title="t('game.daily.languages')"
    :choices
  >
    <p class="soft">{{ t('game.daily.oneEach') }}</p>
  </ListHeading>
</template>
