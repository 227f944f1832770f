<script setup lang="ts">
import { computed, ref } from 'vue'
import { RouterLink } from 'vue-router'
import { capitalise, languageName, locale, t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import AppIcon from '../../ui/AppIcon.vue'
import { spellDate } from '../daily.js'
import type { Game } from '../game.js'
import { dailyPath } from '../kinds.js'

const { languages } = defineProps<{ game: Game; languages: string[] }>()

const isChoosing = ref(false)
const nameOf = (language: string): string => capitalise(languageName(language))
const choices = computed(() =>
  [...languages].sort((a, b) => nameOf(a).localeCompare(nameOf(b), locale.value)),
)
</script>

<template>
  <h1>
    <button class="button" aria-haspopup="dialog" @click="isChoosing = true">
      <span class="lines">
        <span>{{ t('game.daily.title') }}</span>
        <small
          >{{ game.date && spellDate(game.date) }} · {{ nameOf(game.wordList.language) }}</small
        >
      </span>
      <AppIcon name="down" />
    </button>
  </h1>
  <AppDialog v-if="isChoosing" :title="t('game.daily.languages')" @close="isChoosing = false">
    <p class="soft">{{ t('game.daily.oneEach') }}</p>
    <div class="choices">
      <!-- To the router, links that differ only in their query are all the current one. -->
      <RouterLink
        v-for="language in choices"
        :key="language"
        class="button"
        :class="{ primary: language === game.wordList.language }"
        :aria-current="language === game.wordList.language"
        :to="dailyPath(language)"
        @click="isChoosing = false"
      >
        {{ nameOf(language) }}
      </RouterLink>
    </div>
  </AppDialog>
</template>

<style scoped>
h1 .button {
  display: flex;
  max-width: 100%;
  padding: 0 0.45rem 0 0.7rem;
  border-color: var(--line);
  font-size: 0.875rem;
  line-height: 1.15;
  text-align: start;
  /* The heading clips what lies outside it. */
  outline-offset: -0.15rem;
}

.lines {
  min-width: 0;
}

.lines > * {
  display: block;
  overflow: hidden;
  text-overflow: ellipsis;
}

small {
  font-size: 0.75rem;
  font-weight: 400;
  line-height: 1.25;
  color: var(--soft);
}

.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 0.6rem;
}

.choices .button {
  min-height: 2.6rem;
}
</style>
