<script setup lang="ts">
import { ref, shallowRef, useTemplateRef } from 'vue'
import { RouterLink } from 'vue-router'
import { refusalOf } from '../../graphql/errors.js'
import type { WholeListFragment } from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'
import { useWording } from '../../locales/wording.js'
import AppDialog from '../../ui/AppDialog.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { draftOf } from './draft.js'
import ListForm from './ListForm.vue'
import ListUnavailable from './ListUnavailable.vue'
import { type Submission, useListRequests, useOpenedList } from './useOwnLists.js'

const { id } = defineProps<{ id: string }>()

const { read, edit } = useListRequests()
const { opened, problem } = useOpenedList(() => read(id))
const form = useTemplateRef<{ submit: () => Promise<void>; discard: () => void }>('form')
const heading = useTemplateRef<HTMLElement>('heading')
/** A new key gives a form that begins from the list as it is stored. */
const formKey = ref(0)
const outcome = useWording()
const isInConflict = ref(false)
/** A version from elsewhere that the author has agreed to replace. */
const overruled = shallowRef<number>()

function hold(list: WholeListFragment): void {
  if (opened.value) opened.value = { ...opened.value, list }
}

async function save(submission: Submission): Promise<boolean> {
  outcome.value = undefined
  try {
    hold(await edit(id, overruled.value ?? submission.version ?? 0, submission))
    outcome.value = () => t('authoring.edit.saved')
    return true
  } catch (error) {
    if (refusalOf(error).reason !== 'LIST_CHANGED') throw error
    hold(await read(id))
    isInConflict.value = true
    return false
  }
}

function overrule(): void {
  isInConflict.value = false
  overruled.value = opened.value?.list.version
  void form.value?.submit()
}

function startOver(): void {
  isInConflict.value = false
  overruled.value = undefined
  formKey.value++
  heading.value?.focus()
}
</script>

<template>
  <ListUnavailable v-if="problem" :problem />
  <div v-else class="page">
    <section class="stack">
      <h1 ref="heading" tabindex="-1">{{ t('authoring.edit.title') }}</h1>
      <template v-if="opened">
        <p class="soft">{{ t('authoring.edit.about') }}</p>
        <ListForm
          :key="formKey"
          ref="form"
          :subject="`edit.${id}`"
          :fresh="draftOf(opened.list, opened.authorId)"
          :label="t('authoring.edit.submit')"
          :save
          @done="startOver"
          @discarded="startOver"
        >
          <RouterLink class="button quiet" to="/lists">{{ t('authoring.own.heading') }}</RouterLink>
        </ListForm>
      </template>
    </section>

    <AppDialog
      v-if="isInConflict"
      :title="t('authoring.conflict.title')"
      @close="isInConflict = false"
    >
      <p>{{ t('authoring.refusals.LIST_CHANGED') }}</p>
      <div class="row">
        <button class="button" @click="form?.discard()">
          {{ t('authoring.conflict.theirs') }}
        </button>
        <button class="button" @click="overrule">{{ t('authoring.conflict.mine') }}</button>
        <button class="button quiet" autofocus @click="isInConflict = false">
          {{ t('common.cancel') }}
        </button>
      </div>
    </AppDialog>
    <TaskOutcome :text="outcome" />
  </div>
</template>

<style scoped>
h1 {
  scroll-margin-top: 50dvh;
}
</style>
