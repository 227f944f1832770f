<!-- A list on its class's page. -->
<script setup lang="ts">
import { ref, useId } from 'vue'
import { RouterLink } from 'vue-router'
import { AssignListDocument, UnassignListDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import { useTask } from '../../ui/useTask.js'
import { formatDue } from '../homework.js'
import type { Assignment } from '../school-class.js'
import DueField from './DueField.vue'
import PlayWithClass from './PlayWithClass.vue'

const { classId, assignment } = defineProps<{ classId: string; assignment: Assignment }>()

const { mutateWithRetry } = useApi()
const { isBusy, outcome, run } = useTask()
const nameId = useId()
const ids = { classId, wordListId: assignment.wordList.id }
/** Undefined while the dialog is closed. */
const dueOn = ref<string>()

const closeAfter = (change: () => Promise<unknown>): Promise<void> =>
  run(async () => {
    await change()
    dueOn.value = undefined
  })

const save = (): Promise<void> =>
  closeAfter(() => mutateWithRetry(AssignListDocument, { ...ids, dueOn: dueOn.value || null }))

const takeBack = (): Promise<void> => closeAfter(() => mutateWithRetry(UnassignListDocument, ids))
</script>

<template>
  <article class="panel row" :aria-labelledby="nameId">
    <div class="about">
      <h3 :id="nameId" dir="auto">{{ assignment.wordList.name }}</h3>
      <p v-if="assignment.dueOn" class="soft small">
        {{ t('classes.lists.due', { day: formatDue(assignment.dueOn) }) }}
      </p>
    </div>
    <div class="row compact actions">
      <RouterLink class="button" :to="`/class/${classId}/list/${ids.wordListId}`">{{
        t('classes.lists.results')
      }}</RouterLink>
      <PlayWithClass :list-id="ids.wordListId" />
      <button class="button" aria-haspopup="dialog" @click="dueOn = assignment.dueOn ?? ''">
        {{ t('classes.lists.change') }}
      </button>
    </div>
    <AppDialog
      v-if="dueOn !== undefined"
      :title="assignment.wordList.name"
      @close="dueOn = undefined"
    >
      <form class="stack" @submit.prevent="save">
        <DueField v-model="dueOn" />
        <button class="button primary" :aria-busy="isBusy">{{ t('classes.lists.save') }}</button>
      </form>
      <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
      <button class="button" @click="takeBack">{{ t('classes.lists.takeBack') }}</button>
      <p class="soft small">{{ t('classes.lists.takeBackAbout') }}</p>
    </AppDialog>
  </article>
</template>

<style scoped>
article {
  padding: 0.6rem 0.75rem;
}

.about {
  flex: 1 1 14rem;
}

h3 {
  font-size: 1.05rem;
}

.actions {
  gap: 0.35rem;
}

.actions > :deep(.button) {
  border-color: var(--line);
  font-size: 0.85rem;
}
</style>
