<!-- How one pupil stands on one list. -->
<script setup lang="ts">
import { computed } from 'vue'
import type { ClassStandingFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { type Homework, isLate, stageOf } from '../homework.js'

const { homework, standing, today } = defineProps<{
  homework: Homework
  standing: ClassStandingFragment | undefined
  today: string
}>()

const stage = computed(() => stageOf(homework, standing))
const isOverdue = computed(() => isLate(homework, stage.value, today))
const size = computed(() => homework.wordList.size ?? 0)
const isFlawless = computed(() => standing?.wins === size.value && standing.misspelt === 0)
</script>

<template>
  <div class="mark" :class="[stage, { late: isOverdue, full: isFlawless }]">
    <span v-if="!standing">{{ t('classes.grid.notBegun') }}</span>
    <span
      v-else-if="stage === 'underWay'"
      class="meter"
      :style="{ '--done': standing.progress / size }"
    >
      {{ t('classes.grid.underWay', { part: standing.progress, whole: size }) }}
    </span>
    <strong v-else>
      <AppIcon :name="isFlawless ? 'star' : 'check'" />
      {{ t('common.partOf', { part: standing.wins, whole: size }) }}
    </strong>
    <span v-if="isOverdue" class="flag">{{ t('classes.grid.late') }}</span>
    <span v-if="standing?.misspelt" class="detail">{{
      t('classes.grid.misspelt', { count: standing.misspelt })
    }}</span>
  </div>
</template>

<style scoped>
.mark {
  --thickness: 0.2rem;
  display: grid;
  justify-items: center;
  padding: 0.2rem 0.4rem;
  border-radius: var(--corners);
  line-height: 1.3;
  white-space: nowrap;
}

.notBegun {
  color: var(--soft);
}

.finished {
  background: var(--hit-wash);
}

.full {
  background: var(--win-wash);
}

.icon {
  color: var(--hit);
  vertical-align: -0.25em;
}

.full .icon {
  color: var(--win);
}

.flag,
.detail {
  font-size: 0.75rem;
}

.flag {
  font-weight: 650;
  color: var(--miss);
}
</style>
