<script setup lang="ts">
import { computed, useId } from 'vue'
import { RouterLink } from 'vue-router'
import ConfirmButton from '../../../components/ConfirmButton.vue'
import type { OwnListFragment } from '../../../graphql/generated/operations.js'
import { count } from '../../../lib/wording.js'
import type { Choices } from '../composables/useOwnLists.js'
import InviteButton from './InviteButton.vue'

const { list, languages } = defineProps<{
  list: OwnListFragment
  languages: Choices['languages']
}>()
defineEmits<{ showWords: []; remove: [] }>()

const nameId = useId()
const facts = computed(() => [
  count(list.wordList.size ?? 0, 'word'),
  languages.find(({ code }) => code === list.wordList.language)?.name ?? list.wordList.language,
  count(list.maxAttempts, 'attempt'),
  new Date(list.createdAt).toLocaleDateString('en-GB', { day: 'numeric', month: 'short' }),
])
</script>

<template>
  <article :aria-labelledby="nameId">
    <div class="about">
      <h3 :id="nameId">{{ list.wordList.name }}</h3>
      <p class="soft">{{ facts.join(' · ') }}</p>
    </div>
    <div class="actions">
      <RouterLink class="button" :to="`/results/${list.resultsId}`">Results</RouterLink>
      <InviteButton :list-id="list.wordList.id" />
      <button class="button" aria-haspopup="dialog" @click="$emit('showWords')">Words</button>
      <ConfirmButton label="Delete" @confirm="$emit('remove')">
        The links to “<bdi>{{ list.wordList.name }}</bdi
        >” and its results stop working, so save the results first if you need them. Games in
        progress can finish, and players keep their scores.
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
