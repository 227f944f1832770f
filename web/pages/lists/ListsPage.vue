<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import TaskOutcome from '../../components/TaskOutcome.vue'
import { useTask } from '../../composables/useTask.js'
import type { OwnListFragment } from '../../graphql/generated/operations.js'
import JustShared from './components/JustShared.vue'
import ListForm from './components/ListForm.vue'
import OwnList from './components/OwnList.vue'
import WordsDialog from './components/WordsDialog.vue'
import { type Draft, type Shared, useOwnLists } from './composables/useOwnLists.js'

const { choices, lists, problem, ...own } = useOwnLists()
const { outcome: refusal, isBusy, run: runSharing } = useTask()
const { outcome, run } = useTask()
const heading = useTemplateRef<HTMLElement>('heading')
const shared = shallowRef<Shared>()
const opened = shallowRef<{ list: OwnListFragment; words: string[] }>()
/** A new key gives an empty form. */
const formKey = ref(0)

const title = computed(() => (shared.value ? 'Ready to play' : 'Share your words'))

const share = (draft: Draft): Promise<void> =>
  runSharing(async () => {
    shared.value = await own.share(draft)
    return ''
  })

function startAfresh(): void {
  shared.value = undefined
  formKey.value++
}

const showWords = (list: OwnListFragment): Promise<void> =>
  run(async () => {
    opened.value = { list, words: await own.wordsOf(list) }
    return ''
  })

const remove = (list: OwnListFragment): Promise<void> =>
  run(async () => {
    await own.remove(list)
    if (shared.value?.sharedList === list) shared.value = undefined
    heading.value?.focus({ preventScroll: true })
    return 'The list is deleted.'
  })

// The button that was pressed has gone, and the focus with it.
watch(shared, () => heading.value?.focus(), { flush: 'post' })
</script>

<template>
  <div class="page">
    <section class="stack">
      <h1 ref="heading" tabindex="-1">{{ title }}</h1>
      <p v-if="problem" class="note" role="alert">{{ problem }}</p>
      <JustShared v-if="shared" v-bind="shared" @edit="shared = undefined" @another="startAfresh" />
      <ListForm
        v-if="choices"
        v-show="!shared"
        :key="formKey"
        :choices
        :refusal
        :is-busy
        @share="share"
      />
    </section>

    <section v-if="choices && lists.length > 0" class="stack">
      <h2>My lists</h2>
      <OwnList
        v-for="list in lists"
        :key="list.resultsId"
        :list
        :languages="choices.languages"
        @show-words="showWords(list)"
        @remove="remove(list)"
      />
    </section>

    <WordsDialog
      v-if="opened"
      :list="opened.list.wordList"
      :words="opened.words"
      @close="opened = undefined"
    />
    <TaskOutcome :text="outcome" />
  </div>
</template>

<style scoped>
h1 {
  scroll-margin-top: 50dvh;
}
</style>
