<script setup lang="ts">
import { computed } from 'vue'
import { RouterLink } from 'vue-router'
import { codeOf, messageOf } from '../graphql/errors.js'
import { t } from '../locales/i18n.js'
import { onDemand } from '../ui/on-demand.js'
import AppIcon from '../ui/AppIcon.vue'
import ErrorView from '../ui/ErrorView.vue'
import LinkReminder from './link/LinkReminder.vue'
import PupilTerm from './progress/PupilTerm.vue'
import ProgressView from './progress/ProgressView.vue'
import RegisterView from './register/RegisterView.vue'
import { useClass } from './useClass.js'

const { id, view, subjectId } = defineProps<{ id: string; view?: string; subjectId?: string }>()

const ListResults = onDemand('lists', () => import('./progress/ListResults.vue'))

const { schoolClass, failure } = useClass(id)
const isOthers = computed(() =>
  ['UNAUTHENTICATED', 'FORBIDDEN'].includes(codeOf(failure.value) ?? ''),
)
const pupil = computed(() => schoolClass.value?.pupils.find((each) => each.id === subjectId))
const assignment = computed(() =>
  schoolClass.value?.assignments.find(({ wordList }) => wordList.id === subjectId),
)
</script>

<template>
  <ErrorView v-if="failure" :title="t('classes.class.unavailable')">
    {{ isOthers ? t('classes.refusals.NOT_YOUR_CLASS') : messageOf(failure) }}
    <template #actions>
      <RouterLink class="button primary" to="/classes">{{ t('classes.title') }}</RouterLink>
      <RouterLink v-if="isOthers" class="button" to="/sign-in">{{
        t('classes.link.have')
      }}</RouterLink>
    </template>
  </ErrorView>
  <template v-else-if="schoolClass">
    <nav class="row trail" :aria-label="t('classes.title')">
      <RouterLink to="/classes">{{ t('classes.title') }}</RouterLink>
      <template v-if="subjectId">
        <AppIcon name="down" />
        <RouterLink :to="`/class/${id}`" dir="auto">{{ schoolClass.name }}</RouterLink>
      </template>
    </nav>
    <ListResults v-if="assignment" :school-class :assignment />
    <div v-else class="page wide">
      <PupilTerm v-if="pupil" :school-class :pupil />
      <h1 v-else-if="subjectId">{{ t('classes.class.left') }}</h1>
      <template v-else>
        <div class="row spread heading">
          <h1 dir="auto">{{ schoolClass.name }}</h1>
          <div class="row">
            <RouterLink
              v-for="(to, name) in { progress: '', cards: '/cards' }"
              :key="name"
              class="tab"
              :to="`/class/${id}${to}`"
              >{{ t(`classes.class.views.${name}`) }}</RouterLink
            >
          </div>
        </div>
        <LinkReminder />
        <RegisterView v-if="view === 'cards'" :school-class />
        <ProgressView v-else :school-class />
      </template>
    </div>
  </template>
</template>

<style scoped>
.page.wide {
  gap: 1.25rem;
  padding-top: 0.25rem;
}

.trail {
  gap: 0 0.4rem;
  max-width: 68rem;
  margin-inline: auto;
  padding-inline: max(1rem, var(--gutter));
  font-size: 0.9rem;
  overflow-wrap: anywhere;
}

.trail .icon {
  color: var(--soft);
  rotate: -90deg;
}

.trail a {
  min-width: 1.5rem;
  padding-block: 0.4rem;
}

.heading {
  align-items: end;
  gap: 0.25rem 1.5rem;
  border-bottom: var(--pen) solid var(--faint);
}

.tab {
  margin-bottom: calc(-1 * var(--pen));
  padding: 0.5rem 0.6rem;
  border-bottom: 0.25rem solid transparent;
  font-weight: 550;
  color: var(--soft);
  text-decoration: none;
}

.tab[aria-current] {
  border-color: var(--accent);
  color: var(--accent);
}
</style>
