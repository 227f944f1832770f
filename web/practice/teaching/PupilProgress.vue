<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'

const { word } = defineProps<{
  /** One that was asked for about a single pupil. */
  word: { practisedBy: string[]; learntBy: string[] }
}>()

const state = computed(() => {
  if (word.learntBy.length > 0) return 'learnt'
  return word.practisedBy.length > 0 ? 'practising' : 'missed'
})
</script>

<template>
  <p :class="state">
    <strong>{{ t(`practice.states.${state}`) }}</strong>
  </p>
</template>

<style scoped>
.practising {
  color: var(--hit);
}

.learnt {
  color: var(--win);
}
</style>
