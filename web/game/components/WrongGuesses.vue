<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Game } from '../game.js'

const { game } = defineProps<{ game: Game }>()

// Words lead, the latest first: where room is short, the keys still show the letters.
const misses = computed(() => {
  const all = game.guesses.filter(({ isHit }) => !isHit)
  const words = all.filter(({ kind }) => kind === 'WORD')
  return [...words.reverse(), ...all.filter(({ kind }) => kind === 'LETTER')]
})
</script>

<template>
  <ul
    :aria-label="t('game.wrongGuesses')"
    :data-heading="t('game.missed')"
    :tabindex="misses.length > 0 ? 0 : undefined"
  >
    <li
      v-for="({ text, kind }, index) in misses"
      :key="`${index} ${text}`"
      :class="{ whole: kind === 'WORD' }"
      :lang="game.wordList.language"
      translate="no"
    >
      {{ text }}
    </li>
  </ul>
</template>

<style scoped>
:where(ul) {
  display: flex;
  flex-wrap: wrap;
  align-content: start;
  align-items: baseline;
  gap: 0 0.3em;
  padding: 0.1rem 0;
  overflow-y: auto;
  line-height: 1.3;
  color: var(--soft);
  overflow-wrap: anywhere;
  scrollbar-width: thin;
}

ul:not(:has(.whole))::before {
  content: attr(data-heading) / '';
  font-size: var(--label-size, 0.75rem);
  line-height: 1;
}

ul:empty {
  visibility: hidden;
}

li {
  font-weight: 550;
  color: var(--miss);
}

.whole {
  text-decoration: line-through 1px;
}
</style>
