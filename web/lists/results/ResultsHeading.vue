<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { isDone, type Card } from './standings.js'

const { list, standings } = defineProps<{ list: ListLabelFragment; standings: Card[] }>()

const heading = useTemplateRef<HTMLElement>('heading')
const done = computed(() => standings.filter((standing) => isDone(standing, list)).length)

// Changing the view takes away the link that had the focus.
onMounted(() => heading.value?.focus({ preventScroll: true }))
</script>

<template>
  <div class="heading">
    <div class="title">
      <h1 ref="heading" tabindex="-1">{{ list.name }}</h1>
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
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: space-between;
  gap: 0.75rem 1.5rem;
}

.title {
  display: grid;
  gap: 0.15rem;
  flex: 1 1 18rem;
  overflow-wrap: anywhere;
}
</style>
