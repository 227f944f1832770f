<script setup lang="ts">
import { ref, shallowRef, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { ListActions, suitsClass } from '../../classes/lists/on-demand.js'
import type { OwnListFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import RichText from '../../ui/RichText.vue'
import PlayInvitation from '../components/PlayInvitation.vue'
import ProjectorLink from '../components/ProjectorLink.vue'
import type { Draft } from './draft.js'
import ListForm from './ListForm.vue'
import SkippedLines from './SkippedLines.vue'
import { type Submission, useListRequests } from './useOwnLists.js'

defineProps<{
  title: string
  about: string
  subject: string
  /** Undefined until the form can be shown. */
  start?: { fresh: Draft; languages: string[] }
}>()
const emit = defineEmits<{ shared: [list: OwnListFragment] }>()

const { create } = useListRequests()
const heading = useTemplateRef<HTMLElement>('heading')
const shared = shallowRef<{ list: OwnListFragment; skipped: Submission['skipped'] }>()
/** A new key gives a fresh form. */
const formKey = ref(0)
let created: typeof shared.value

async function save(submission: Submission): Promise<boolean> {
  created = { list: await create(submission), skipped: submission.skipped }
  emit('shared', created.list)
  return true
}

function startOver(): void {
  formKey.value++
  heading.value?.focus()
}

function showLink(): void {
  shared.value = created
}

// The button that was pressed has gone, and the focus with it.
watch(shared, () => heading.value?.focus(), { flush: 'post' })

/** Takes away the link of a list that has been deleted. */
function withdraw({ resultsId }: OwnListFragment): void {
  if (shared.value?.list.resultsId === resultsId) shared.value = undefined
  heading.value?.focus({ preventScroll: true })
}

defineExpose({ withdraw })
</script>

<template>
  <section class="stack">
    <h1 ref="heading" tabindex="-1">{{ shared ? t('authoring.shared.heading') : title }}</h1>
    <slot :is-done="shared !== undefined" />
    <template v-if="shared">
      <p class="soft summary">
        <RichText
          text="authoring.shared.size"
          :values="{ list: shared.list.wordList.name, count: shared.list.wordList.size ?? 0 }"
        />
      </p>
      <PlayInvitation :list-id="shared.list.wordList.id" />
      <div class="row">
        <RouterLink class="button primary" :to="`/results/${shared.list.resultsId}`">
          {{ t('authoring.shared.follow') }}
        </RouterLink>
        <ListActions v-if="suitsClass(shared.list.wordList)" :list-id="shared.list.wordList.id" />
        <ProjectorLink :projector-id="shared.list.projectorId" />
        <RouterLink class="button" to="/lists" @click="shared = undefined">{{
          t('authoring.shared.another')
        }}</RouterLink>
      </div>
      <SkippedLines v-if="shared.skipped.length > 0" :lines="shared.skipped" />
    </template>
    <template v-else-if="start">
      <p class="soft">{{ about }}</p>
      <ListForm
        :key="formKey"
        v-bind="start"
        :subject
        :label="t('authoring.form.submit')"
        :save
        @done="showLink"
        @discarded="startOver"
      />
    </template>
  </section>
</template>

<style scoped>
h1 {
  scroll-margin-top: 50dvh;
}

.summary {
  overflow-wrap: anywhere;
}

.summary :deep(bdi) {
  font-weight: 700;
  color: var(--ink);
}
</style>
