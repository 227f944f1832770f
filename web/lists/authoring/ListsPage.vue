<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef, watch } from 'vue'
import { messageOf, refusalOf } from '../../graphql/errors.js'
import type { OwnListFragment } from '../../graphql/generated/operations.js'
import { t, hasText } from '../../locales/i18n.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import JustShared from './JustShared.vue'
import ListForm from './ListForm.vue'
import OwnList from './OwnList.vue'
import WordsDialog from './WordsDialog.vue'
import { type Draft, type Shared, useOwnLists } from './useOwnLists.js'

const { choices, lists, problem, ...own } = useOwnLists()
const { outcome: refusal, isBusy, run: runSharing } = useTask()
const { outcome, run } = useTask()
const heading = useTemplateRef<HTMLElement>('heading')
const shared = shallowRef<Shared>()
const opened = shallowRef<{ list: OwnListFragment; words: string[] }>()
/** A new key gives an empty form. */
const formKey = ref(0)

const title = computed(() => (shared.value ? t('authoring.shared.heading') : t('authoring.title')))

/** Of a text with no playable word, the server also tells the commonest fault. */
function describeRefusal(error: unknown): string {
  const { skipped, count = 0 } = refusalOf(error).values ?? {}
  const why = `lists.skipped.reasons.${skipped ?? ''}`
  return hasText(why) ? t('lists.skipped.all', { why: t(why), count }) : messageOf(error)
}

const share = (draft: Draft): Promise<void> =>
  runSharing(async () => {
    try {
      shared.value = await own.share(draft)
      return ''
    } catch (error) {
      return describeRefusal(error)
    }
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
    return t('authoring.own.deleted')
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
      <h2>{{ t('authoring.own.heading') }}</h2>
      <OwnList
        v-for="list in lists"
        :key="list.resultsId"
        :list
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
