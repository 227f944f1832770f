<script setup lang="ts">
import { computed } from 'vue'
import type { LiveBoardFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { slotsOf } from '../../ui/board.js'

const { game } = defineProps<{ game: LiveBoardFragment }>()

/** For each letter, whether it is found. Spaces and punctuation would give a phrase away. */
const letters = computed(() =>
  slotsOf(game.board)
    .filter((character) => character === null || /\p{L}/u.test(character))
    .map((character) => character !== null),
)
const label = computed(() =>
  t('lists.results.lettersFound', {
    found: letters.value.filter(Boolean).length,
    count: letters.value.length,
  }),
)
</script>

<template>
  <div role="img" :style="{ '--letters': letters.length }" :aria-label="label">
    <span v-for="(isFound, index) in letters" :key="index" :class="{ found: isFound }" />
  </div>
</template>

<style scoped>
div {
  display: flex;
  gap: min(1.2%, 30% / var(--letters));
  height: 0.7em;
}

span {
  flex: 0 1 0.7em;
  border-bottom: max(2px, 0.12em) solid var(--line);
}

.found {
  border-color: var(--accent);
  border-radius: 0.18em;
  background: var(--accent);
  forced-color-adjust: none;
}
</style>
