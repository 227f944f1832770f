<script setup lang="ts">
import { RemoveFromListDocument, RenameOnListDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import FieldForm from '../../ui/FieldForm.vue'
import RichText from '../../ui/RichText.vue'
import { useTask } from '../../ui/useTask.js'
import type { Card } from './standings.js'

const { listId, standing } = defineProps<{
  listId: string
  standing: Card
  isAuthor: boolean
  /** A class's register is where its pupils are renamed and removed. */
  isInClass?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const { mutateWithRetry } = useApi()
const { outcome: refusal, run } = useTask()
const ids = { wordListId: listId, playerId: standing.playerId }

// The page learns of either change as every other does, from its subscription.
async function rename(name: string): Promise<undefined> {
  await mutateWithRetry(RenameOnListDocument, { ...ids, name })
  emit('close')
}

async function remove(): Promise<void> {
  await mutateWithRetry(RemoveFromListDocument, ids)
  emit('close')
}
</script>

<template>
  <AppDialog :title="standing.label" @close="emit('close')">
    <slot />
    <template v-if="isAuthor && !isInClass">
      <FieldForm
        :label="t('lists.player.name')"
        :action="t('lists.player.rename')"
        :initial="standing.name ?? ''"
        :send="rename"
        maxlength="40"
      />
      <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
      <div class="row">
        <ConfirmButton
          :label="t('lists.player.remove')"
          :question="t('lists.player.removeQuestion')"
          @confirm="run(remove)"
        >
          <RichText text="lists.player.removeWarning" :values="{ name: standing.label }" />
        </ConfirmButton>
      </div>
    </template>
    <p v-else-if="!isInClass" class="soft small">{{ t('lists.player.authorOnly') }}</p>
  </AppDialog>
</template>
