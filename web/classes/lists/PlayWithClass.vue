<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import { useNewRoom } from '../../rooms/composables/useEntrance.js'
import { useTask } from '../../ui/useTask.js'

defineProps<{ listId: string }>()

const openRoom = useNewRoom()
const { isBusy, outcome, run } = useTask()
</script>

<template>
  <button class="button" :aria-busy="isBusy" @click="run(() => openRoom('class', listId))">
    {{ t('classes.lists.play') }}
  </button>
  <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
</template>
