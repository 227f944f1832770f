<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppDialog from '../../ui/AppDialog.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import RichText from '../../ui/RichText.vue'
import { useTask } from '../../ui/useTask.js'
import type { Card } from './standings.js'
import { useModeration } from './useAuthorship.js'

const { listId, standing } = defineProps<{
  listId: string
  standing: Card
  isAuthor: boolean
  /** A class's register is where its pupils are renamed and removed. */
  isInClass?: boolean
}>()
const emit = defineEmits<{ close: [] }>()

const { rename, remove } = useModeration(listId, standing.playerId)
const { outcome: refusal, run } = useTask()
const name = ref(standing.name ?? '')

const closeAfter = (change: () => Promise<unknown>): Promise<void> =>
  run(async () => {
    await change()
    emit('close')
  })
</script>

<template>
  <AppDialog class="player" :title="standing.label" @close="emit('close')">
    <slot />
    <template v-if="isAuthor && !isInClass">
      <form class="row" @submit.prevent="closeAfter(() => rename(name))">
        <label class="field">
          {{ t('lists.player.name') }}
          <input v-model="name" class="input" maxlength="40" autocomplete="off" required />
        </label>
        <button class="button primary">{{ t('lists.player.rename') }}</button>
      </form>
      <p v-if="refusal" class="note" role="alert">{{ refusal }}</p>
      <div class="row">
        <ConfirmButton
          :label="t('lists.player.remove')"
          :question="t('lists.player.removeQuestion')"
          @confirm="closeAfter(remove)"
        >
          <RichText text="lists.player.removeWarning" :values="{ name: standing.label }" />
        </ConfirmButton>
      </div>
    </template>
    <p v-else-if="!isInClass" class="soft small">{{ t('lists.player.authorOnly') }}</p>
  </AppDialog>
</template>

<style scoped>
.player {
  overflow-wrap: anywhere;
}

form.row {
  align-items: end;
}

.field {
  flex: 1 1 8rem;
}
</style>
