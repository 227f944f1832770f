<script setup lang="ts">
import {
  RemovePupilDocument,
  RenamePupilDocument,
  ReplaceCardDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import { printPage } from '../../ui/printing.js'
import RichText from '../../ui/RichText.vue'
import { useTask } from '../../ui/useTask.js'
import CardSheet from './CardSheet.vue'
import PupilCard from './PupilCard.vue'
import RenameForm from './RenameForm.vue'
import type { CardHolder } from './useCards.js'

const { holder } = defineProps<{ holder: CardHolder; className: string; origin: string }>()
defineEmits<{ close: [] }>()

const { mutateWithRetry } = useApi()
const { outcome, run } = useTask()
const pupilId = holder.id

const rename = (name: string): Promise<unknown> =>
  mutateWithRetry(RenamePupilDocument, { pupilId, name })

const replace = (): Promise<void> =>
  run(async () => {
    await mutateWithRetry(ReplaceCardDocument, { pupilId, card: holder.card })
    return () => t('classes.cards.replaced')
  })

const remove = (): Promise<void> =>
  run(async () => {
    await mutateWithRetry(RemovePupilDocument, { pupilId })
  })
</script>

<template>
  <AppDialog class="pupil" :title="holder.name" @close="$emit('close')">
    <PupilCard class="panel" :name="holder.name" :class-name :card="holder.card" :origin />
    <div class="row">
      <button class="button" @click="printPage">{{ t('classes.cards.printOne') }}</button>
      <ConfirmButton
        :label="t('classes.cards.replace')"
        :question="t('classes.cards.replaceQuestion')"
        @confirm="replace"
      >
        <RichText text="classes.cards.replaceWarning" :values="{ name: holder.name }" />
      </ConfirmButton>
    </div>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
    <RenameForm :label="t('classes.register.name')" :name="holder.name" :longest="40" :rename />
    <div>
      <ConfirmButton
        :label="t('classes.register.remove')"
        :question="t('classes.register.removeQuestion')"
        @confirm="remove"
      >
        <RichText text="classes.register.removeWarning" :values="{ name: holder.name }" />
      </ConfirmButton>
    </div>
    <CardSheet :holders="[holder]" :class-name :origin />
  </AppDialog>
</template>

<style scoped>
.pupil {
  overflow-wrap: anywhere;
}

.panel {
  padding: 0.6rem;
}
</style>
