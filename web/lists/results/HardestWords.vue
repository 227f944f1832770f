<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import { MakeListButton } from '../../practice/on-demand.js'
import { averageMisses, hardestFirst } from './standings.js'
import { useResults } from './useResults.js'

/** It is given where the list's author is looking. */
defineProps<{ ownListId?: string }>()

const SHOWN = 6

const { tallies, language } = useResults()
const hardest = computed(() =>
  hardestFirst(tallies.value).filter(({ played, wins, misses }) => wins < played || misses > 0),
)
</script>

<template>
  <section v-if="hardest.length > 0" class="stack">
    <h2>{{ t('lists.hardest.heading') }}</h2>
    <ol :aria-label="t('lists.hardest.heading')">
      <li v-for="tally in hardest.slice(0, SHOWN)" :key="tally.word">
        <strong :lang="language" translate="no">{{ tally.spelling }}</strong>
        <p class="soft small">
          {{ t('lists.hardest.guessedBy', { wins: tally.wins, count: tally.played }) }} ·
          {{ t('lists.hardest.average', { count: averageMisses(tally) }) }}
        </p>
      </li>
    </ol>
    <MakeListButton v-if="ownListId" :language :words="hardest" :list-id="ownListId" />
  </section>
</template>

<style scoped>
ol {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(18rem, 100%), 1fr));
  gap: 0.5rem 2.5rem;
  padding-inline-start: 1.5rem;
  overflow-wrap: anywhere;
}
</style>
