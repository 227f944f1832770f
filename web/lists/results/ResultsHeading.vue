<script setup lang="ts">
import { computed } from 'vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { vFocus } from '../../ui/focus.js'
import { isDone, type Card } from './standings.js'

const { list, standings } = defineProps<{
  title: string
  list: ListLabelFragment
  standings: Card[]
}>()

const done = computed(() => standings.filter((standing) => isDone(standing, list)).length)
</script>

<template>
  <div class="row spread heading">
    <div class="title">
      <h1 v-focus>{{ title }}</h1>
      <p class="soft" role="status">
        {{ t('lists.count.words', { count: list.size ?? 0 }) }} ·
        {{ t('lists.count.players', { count: standings.length }) }} ·
        {{ t('lists.count.finished', { count: done }) }}
      </p>
    </div>
    <div class="row"><slot /></div>
  </div>
</template>

<style scoped>
.heading {
  gap: 0.75rem 1.5rem;
}

.title {
  display: grid;
  gap: 0.15rem;
  flex: 1 1 18rem;
  overflow-wrap: anywhere;
}
</style>
