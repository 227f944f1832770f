<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { me } from '../../account/identity.js'
import { LinkReminder } from '../../classes/link/on-demand.js'
import { OwnClasses, suitsClass } from '../../classes/lists/on-demand.js'
import type { OwnListFragment } from '../../graphql/generated/operations.js'
import { locale, t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { emptyDraft } from './draft.js'
import NewList from './NewList.vue'
import OwnList from './OwnList.vue'
import { useOwnLists } from './useOwnLists.js'

const { choices, lists, problem, add, ...own } = useOwnLists()
const { outcome, run } = useTask()
const newList = useTemplateRef<{ withdraw: (list: OwnListFragment) => void }>('newList')

const start = computed(() => {
  if (!choices.value) return undefined
  const { authorId, defaultAttempts: maxAttempts, languages } = choices.value
  const language = languages.includes(locale.value) ? locale.value : 'en'
  return { languages, fresh: emptyDraft({ authorId, language, maxAttempts, picture: 'SNOWMAN' }) }
})

const mayTeach = computed(
  () => choices.value?.hasClasses || lists.value.some(({ wordList }) => suitsClass(wordList)),
)

const remove = (list: OwnListFragment): Promise<void> =>
  run(async () => {
    await own.remove(list)
    newList.value?.withdraw(list)
    return () => t('authoring.own.deleted')
  })
</script>

<template>
  <div class="page">
    <OwnClasses v-if="choices?.hasClasses" />
    <NewList
      ref="newList"
      v-slot="{ isDone }"
      subject="new"
      :title="t('authoring.title')"
      :about="t('authoring.form.about')"
      :start
      @shared="add"
    >
      <p v-if="problem" class="note" role="alert">{{ problem }}</p>
      <p
        v-if="choices?.hasClasses === false && !me?.className && (mayTeach || !isDone)"
        class="soft"
      >
        <RichText text="lists.teach" to="/classes" />
      </p>
    </NewList>

    <LinkReminder v-if="mayTeach" />

    <section v-if="choices && lists.length > 0" class="stack">
      <h2>{{ t('authoring.own.heading') }}</h2>
      <OwnList v-for="list in lists" :key="list.resultsId" :list @remove="remove(list)" />
    </section>

    <TaskOutcome :text="outcome" />
  </div>
</template>
