<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'

/** For each letter, whether it is found. */
const { letters } = defineProps<{ letters: boolean[] }>()

const label = computed(() =>
  t('lists.results.lettersFound', {
    found: letters.filter(Boolean).length,
    count: letters.length,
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
  border-color: var(--hit);
  border-radius: 0.18em;
  background: var(--hit);
  forced-color-adjust: none;
}
</style>
