<script setup lang="ts">
import { computed, useId } from 'vue'
import { RouterLink } from 'vue-router'
import { ListActions, suitsClass } from '../../classes/lists/on-demand.js'
import type { OwnListFragment } from '../../graphql/generated/operations.js'
import { capitalise, formatDay, languageName, t } from '../../locales/i18n.js'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import RichText from '../../ui/RichText.vue'
import InviteButton from '../components/InviteButton.vue'
import ProjectorLink from '../components/ProjectorLink.vue'
import { hasUnsavedEdit } from './draft.js'
import GiveCopyButton from './GiveCopyButton.vue'

const { list } = defineProps<{ list: OwnListFragment }>()
defineEmits<{ remove: [] }>()

const nameId = useId()
const isUnsaved = hasUnsavedEdit(list.wordList.id)
const facts = computed(() => [
  t('authoring.own.size', { count: list.wordList.size ?? 0 }),
  capitalise(languageName(list.wordList.language)),
  t('common.count.attempts', { count: list.maxAttempts }),
  formatDay(list.createdAt),
])
</script>

<template>
  <article :aria-labelledby="nameId">
    <div class="about">
      <h3 :id="nameId">{{ list.wordList.name }}</h3>
      <p class="soft">{{ facts.join(' · ') }}</p>
      <p v-if="isUnsaved">
        <strong>{{ t('authoring.edit.unsaved') }}</strong>
      </p>
    </div>
    <div class="actions">
      <RouterLink class="button" :to="`/results/${list.resultsId}`">{{
        t('authoring.own.results')
      }}</RouterLink>
      <InviteButton :list-id="list.wordList.id" />
      <ListActions v-if="suitsClass(list.wordList)" :list-id="list.wordList.id" />
      <ProjectorLink :projector-id="list.projectorId" />
      <RouterLink class="button" :to="`/lists/${list.wordList.id}/edit`">{{
        t('authoring.own.edit')
      }}</RouterLink>
      <RouterLink class="button" :to="`/lists/${list.wordList.id}/copy`">{{
        t('authoring.own.copy')
      }}</RouterLink>
      <GiveCopyButton :copy-id="list.copyId" />
      <ConfirmButton
        :label="t('authoring.own.delete')"
        :question="t('authoring.own.deleteQuestion')"
        @confirm="$emit('remove')"
      >
        <RichText text="authoring.own.deleteWarning" :values="{ list: list.wordList.name }" />
      </ConfirmButton>
    </div>
  </article>
</template>

<style scoped>
article {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0.6rem 1rem;
  padding: 0.75rem;
  border: var(--pen) solid var(--faint);
  border-radius: var(--corners);
  background: var(--raised);
  overflow-wrap: anywhere;
}

.about {
  flex: 100 1 17rem;
}

h3 {
  font-size: 1.05rem;
}

.about p {
  font-size: 0.8rem;
}

.actions {
  display: flex;
  flex: 1 1 auto;
  flex-wrap: wrap;
  gap: 0.35rem;
}

.actions > :deep(.button) {
  flex: auto;
  min-height: 2.4rem;
  padding-inline: clamp(0.2rem, 1.5vw, 0.6rem);
  border-color: var(--line);
  font-size: 0.85rem;
  white-space: nowrap;
}
</style>
