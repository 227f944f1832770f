<script setup lang="ts">
import { ref } from 'vue'
import { CreateClassDocument, CreatePlayerDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { usePage } from '../../ui/page.js'
import { newRequestId } from '../../ui/request-id.js'
import { useTask } from '../../ui/useTask.js'
import { offerLink } from '../link/offer.js'
import { useTeaching } from '../useTeaching.js'
import NamesField from './NamesField.vue'
import { explain, linesOf } from './register.js'

const { mutate, mutateWithRetry } = useApi()
const { teaching, refresh } = useTeaching()
const { goTo } = usePage()
const { isBusy, outcome, run } = useTask()
const name = ref('')
const register = ref('')
const requestId = newRequestId()

async function create(text: string): Promise<undefined> {
  await refresh()
  // Apart from the class, or a lost reply would lose the cookie, and the retry make a second class.
  if (!teaching.value?.me) await mutate(CreatePlayerDocument, {})
  const form = { name: name.value, pupils: linesOf(text), requestId }
  const { createClass } = await mutateWithRetry(CreateClassDocument, form)
  if (!teaching.value?.myClasses.length) offerLink()
  await goTo(`/class/${createClass.class.id}/cards`)
}

function submit(): Promise<void> {
  const text = register.value
  return run(() => create(text).catch((error: unknown) => explain(error, text)))
}
</script>

<template>
  <form class="stack" @submit.prevent="submit">
    <h2>{{ t('classes.register.new') }}</h2>
    <label class="field">
      {{ t('classes.register.className') }}
      <input v-model="name" class="input" maxlength="80" autocomplete="off" required />
    </label>
    <NamesField v-model="register" />
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <div>
      <button class="button primary" :aria-busy="isBusy">{{ t('classes.register.create') }}</button>
    </div>
  </form>
</template>
