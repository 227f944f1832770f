<script setup lang="ts">
import {
  RemovePupilDocument,
  RenamePupilDocument,
  ReplaceCardDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import AppDialog from '../../ui/AppDialog.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import FieldForm from '../../ui/FieldForm.vue'
import { printPage } from '../../ui/printing.js'
import RichText from '../../ui/RichText.vue'
import { useTask } from '../../ui/useTask.js'
import CardSheet from './CardSheet.vue'
import PupilCard from './PupilCard.vue'
import type { Card } from './register.js'

const { card } = defineProps<{ card: Card }>()
defineEmits<{ close: [] }>()

const { mutateWithRetry } = useApi()
const { outcome, run } = useTask()
const pupilId = card.id

async function rename(name: string): Promise<Wording> {
  await mutateWithRetry(RenamePupilDocument, { pupilId, name })
  return () => t('classes.register.renamed')
}

const replace = (): Promise<void> =>
  run(async () => {
    await mutateWithRetry(ReplaceCardDocument, { pupilId, card: card.digits })
    return () => t('classes.cards.replaced')
  })

const remove = (): Promise<void> =>
  run(async () => {
    await mutateWithRetry(RemovePupilDocument, { pupilId })
  })
</script>

<template>
  <AppDialog :title="card.name" @close="$emit('close')">
    <PupilCard class="panel" :card />
    <div class="row">
      <button class="button" @click="printPage">{{ t('classes.cards.printOne') }}</button>
      <ConfirmButton
        :label="t('classes.cards.replace')"
        :question="t('classes.cards.replaceQuestion')"
        @confirm="replace"
      >
        <RichText text="classes.cards.replaceWarning" :values="{ name: card.name }" />
      </ConfirmButton>
    </div>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <FieldForm
      :label="t('classes.register.name')"
      :action="t('classes.register.rename')"
      :initial="card.name"
      :send="rename"
      maxlength="40"
    />
    <div>
      <ConfirmButton
        :label="t('classes.register.remove')"
        :question="t('classes.register.removeQuestion')"
        @confirm="remove"
      >
        <RichText text="classes.register.removeWarning" :values="{ name: card.name }" />
      </ConfirmButton>
    </div>
    <CardSheet :cards="[card]" />
  </AppDialog>
</template>

<style scoped>
.panel {
  padding: 0.6rem;
}
</style>
