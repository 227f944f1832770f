<script setup lang="ts">
import { computed, ref } from 'vue'
import {
  ConfirmSavedLinkDocument,
  CreateTokenDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import CopyField from '../../ui/CopyField.vue'
import OnPaper from '../../ui/OnPaper.vue'
import { printPage } from '../../ui/printing.js'
import QrCode from '../../ui/QrCode.vue'
import { useShareOrigin } from '../../ui/useShareOrigin.js'
import { useTask } from '../../ui/useTask.js'
import { useTeaching } from '../useTeaching.js'

const emit = defineEmits<{ close: [] }>()

const { mutate, mutateWithRetry } = useApi()
const { teaching, refresh } = useTeaching()
const { isBusy, outcome, run } = useTask()
const origin = useShareOrigin()
const playerId = teaching.value?.me?.id ?? ''
const token = ref<string>()
const isTaken = ref(false)

const url = computed(() =>
  token.value && origin.value !== undefined
    ? `${origin.value ?? location.origin}/sign-in#${token.value}`
    : '',
)

async function create(): Promise<void> {
  token.value = (await mutate(CreateTokenDocument, { playerId })).createToken.token
}

async function saveFile(): Promise<void> {
  const { download } = await import('../../ui/saving.js')
  const title = t('classes.link.sheet')
  const text = [title, url.value, t('classes.link.about'), t('classes.link.secret')].join(
    '\r\n\r\n',
  )
  download(new Blob([text], { type: 'text/plain' }), `${title}.txt`)
}

async function finish(): Promise<void> {
  await mutateWithRetry(ConfirmSavedLinkDocument, { playerId })
  await refresh()
  emit('close')
}

void run(create)
</script>

<template>
  <AppDialog :title="t('classes.link.save')" @close="emit('close')">
    <p>{{ t('classes.link.about') }}</p>
    <p class="soft small">{{ t('classes.link.secret') }}</p>
    <template v-if="url">
      <div class="stack" @click="isTaken = true" @copy="isTaken = true">
        <div class="row ways">
          <button class="button" @click="run(saveFile)">{{ t('classes.link.file') }}</button>
          <button class="button" @click="printPage">{{ t('common.print') }}</button>
        </div>
        <CopyField :text="url" :label="t('classes.link.sheet')" />
      </div>
      <OnPaper>
        <div class="stack paper">
          <h1>{{ t('classes.link.sheet') }}</h1>
          <QrCode :text="url" :label="t('classes.link.sheet')" />
          <code>{{ url }}</code>
          <p>{{ t('classes.link.about') }}</p>
          <p>{{ t('classes.link.secret') }}</p>
        </div>
      </OnPaper>
    </template>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <div class="row answers">
      <button class="button" @click="emit('close')">{{ t('classes.link.later') }}</button>
      <button v-if="!url && outcome" class="button primary" @click="run(create)">
        {{ t('common.tryAgain') }}
      </button>
      <button
        v-else
        class="button primary"
        :disabled="!isTaken"
        :aria-busy="isBusy"
        @click="run(finish)"
      >
        {{ t('classes.link.done') }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.ways > * {
  flex: 1;
}

.paper {
  --qr-size: 6cm;
  gap: 1em;
  font-size: 12pt;
}
</style>
