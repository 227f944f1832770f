<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import type { MyAssignmentsQuery } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import { formatDue, isLate, stageOf, useToday } from '../homework.js'

const { homework } = defineProps<{ homework: MyAssignmentsQuery['myAssignments'][number] }>()

const today = useToday()
const stage = computed(() => stageOf(homework, homework.standing))
const isOverdue = computed(() => isLate(homework, stage.value, today.value))
const size = computed(() => homework.wordList.size ?? 0)
const played = computed(() => homework.standing?.progress ?? 0)
const wins = computed(() => homework.standing?.wins ?? 0)

const due = computed(() => {
  const { dueOn } = homework
  if (dueOn === null || stage.value === 'finished') return undefined
  if (dueOn === today.value) return t('pupil.home.dueToday')
  return t(isOverdue.value ? 'pupil.home.wasDue' : 'pupil.home.due', { day: formatDue(dueOn) })
})
</script>

<template>
  <li>
    <RouterLink class="panel" :class="stage" :to="`/list/${homework.wordList.id}`">
      <span class="about">
        <strong dir="auto">{{ homework.wordList.name }}</strong>
        <span v-if="due" class="small" :class="isOverdue ? 'late' : 'soft'">{{ due }}</span>
        <span v-if="stage === 'finished'" class="small">
          {{ t('pupil.home.guessed', { part: wins, whole: size }) }}
        </span>
        <span v-else class="small meter" :style="{ '--done': played / size }">
          {{ t('pupil.home.played', { part: played, whole: size }) }}
        </span>
      </span>
      <AppIcon v-if="stage === 'finished'" :name="wins === size ? 'star' : 'check'" />
      <span v-else class="button primary">{{
        stage === 'notBegun' ? t('pupil.home.start') : t('pupil.home.goOn')
      }}</span>
    </RouterLink>
  </li>
</template>

<style scoped>
a {
  --thickness: 0.4rem;
  display: flex;
  align-items: center;
  gap: 1rem;
  padding: 0.75rem 0.9rem;
  color: var(--ink);
  text-decoration: none;
}

.about {
  display: grid;
  flex: 1;
  gap: 0.1rem;
}

strong {
  font-size: 1.15rem;
  line-height: 1.25;
}

.late {
  font-weight: 650;
  color: var(--miss);
}

a.finished {
  background: var(--hit-wash);
}

.icon {
  font-size: 1.6rem;
  color: var(--hit);
}
</style>
