<!-- Sets a list for one class or several. It opens from a list, or from a class. -->
<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import { RouterLink } from 'vue-router'
import {
  AssignListDocument,
  OwnListNamesDocument,
  SetListsDocument,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import { useTask } from '../../ui/useTask.js'
import { formatDue } from '../homework.js'
import DueField from './DueField.vue'

const { classId, listId } = defineProps<{ classId?: string; listId?: string }>()
const emit = defineEmits<{ close: []; set: [] }>()

const { mutateWithRetry } = useApi()
const { isBusy, outcome, run } = useTask()
const { data, problem } = useData(async (query) => {
  const [{ myClasses }, { mySharedLists }] = await Promise.all([
    query(SetListsDocument, {}),
    query(OwnListNamesDocument, {}),
  ])
  return { classes: myClasses, lists: mySharedLists.map(({ wordList }) => wordList) }
})

const wordListId = ref(listId)
const chosen = ref<string[]>([])
const dueOn = ref('')

watch(data, (found) => {
  const { classes = [], lists = [] } = found ?? {}
  const own = classes.find(({ id }) => id === classId || classes.length === 1)
  const isNew = (id: string): boolean => !own?.assignments.some((set) => set.wordList.id === id)
  chosen.value = own ? [own.id] : []
  wordListId.value ??= (lists.find(({ id }) => isNew(id)) ?? lists[0])?.id
})

const classes = computed(() =>
  (data.value?.classes ?? []).map(({ id, name, assignments }) => ({
    id,
    name,
    set: assignments.find(({ wordList }) => wordList.id === wordListId.value),
  })),
)

const submit = (): Promise<void> =>
  run(async () => {
    if (chosen.value.length === 0) return () => t('classes.lists.chooseClass')
    // With no date, a class that has the list already keeps its own.
    const list = { wordListId: wordListId.value ?? '', dueOn: dueOn.value || undefined }
    for (const id of chosen.value)
      await mutateWithRetry(AssignListDocument, { ...list, classId: id })
    emit('set')
    emit('close')
    return undefined
  })
</script>

<template>
  <AppDialog :title="t('classes.lists.set')" @close="emit('close')">
    <p v-if="problem" class="note" role="alert">{{ problem }}</p>
    <form v-else-if="data?.lists.length" class="stack" @submit.prevent="submit">
      <label class="field">
        {{ t('classes.lists.list') }}
        <select v-model="wordListId" class="input">
          <option v-for="{ id, name } in data.lists" :key="id" :value="id">{{ name }}</option>
        </select>
      </label>
      <fieldset class="field">
        <legend>{{ t('classes.title') }}</legend>
        <label v-for="{ id, name, set } in classes" :key="id" class="row">
          <input v-model="chosen" type="checkbox" :value="id" />
          <bdi>{{ name }}</bdi>
          <span v-if="set" class="soft small">
            {{ t('classes.lists.alreadySet') }}
            <template v-if="set.dueOn">· {{ formatDue(set.dueOn) }}</template>
          </span>
        </label>
      </fieldset>
      <DueField v-model="dueOn" />
      <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
      <button class="button primary" :aria-busy="isBusy">{{ t('classes.lists.confirm') }}</button>
    </form>
    <p v-else-if="data">{{ t('classes.lists.none') }}</p>
    <RouterLink v-if="data && !listId" class="button" to="/lists">{{
      t('classes.lists.make')
    }}</RouterLink>
  </AppDialog>
</template>

<style scoped>
.row {
  min-height: 2.25rem;
  font-size: 1rem;
  font-weight: 400;
}
</style>
