<!-- What a teacher can do with one of their lists, among its other buttons. -->
<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { useWording } from '../../locales/wording.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTeaching } from '../useTeaching.js'
import AssignDialog from './AssignDialog.vue'
import PlayWithClass from './PlayWithClass.vue'

defineProps<{ listId: string }>()

const { teaching } = useTeaching()
const isAssigning = ref(false)
const outcome = useWording()

function open(): void {
  outcome.value = undefined
  isAssigning.value = true
}

const report = (): void => void (outcome.value = () => t('classes.lists.done'))
</script>

<template>
  <button v-if="teaching?.myClasses.length" class="button" aria-haspopup="dialog" @click="open">
    {{ t('classes.lists.setThis') }}
  </button>
  <PlayWithClass :list-id />
  <AssignDialog v-if="isAssigning" :list-id @set="report" @close="isAssigning = false" />
  <TaskOutcome v-if="isAssigning || outcome" :text="outcome" />
</template>
