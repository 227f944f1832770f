<script setup lang="ts">
import { ref } from 'vue'
import { AddPupilsDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import { newRequestId } from '../../ui/request-id.js'
import { useTask } from '../../ui/useTask.js'
import type { SchoolClass } from '../school-class.js'
import NamesField from './NamesField.vue'
import { explain, linesOf } from './register.js'

const { schoolClass } = defineProps<{ schoolClass: SchoolClass }>()
const emit = defineEmits<{ close: [] }>()

const { mutateWithRetry } = useApi()
const { isBusy, outcome, run } = useTask()
const register = ref('')
const requestId = newRequestId()
const present = schoolClass.pupils.map(({ name }) => name)

function submit(): Promise<void> {
  const text = register.value
  const form = { classId: schoolClass.id, names: linesOf(text), requestId }
  return run(() =>
    mutateWithRetry(AddPupilsDocument, form).then(
      () => {
        emit('close')
        return undefined
      },
      (error: unknown) => explain(error, text),
    ),
  )
}
</script>

<template>
  <AppDialog :title="t('classes.register.add')" @close="emit('close')">
    <form class="stack" @submit.prevent="submit">
      <NamesField v-model="register" :present />
      <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
      <button class="button primary" :aria-busy="isBusy">{{ t('classes.register.add') }}</button>
    </form>
  </AppDialog>
</template>
