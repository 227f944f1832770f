<script setup lang="ts">
import { computed, ref } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import type { CalledLetters } from '../composables/useCalledLetters.js'

const { called } = defineProps<{ called: CalledLetters }>()

const { outcome, run } = useTask()
const member = computed(() => called.members.value[0])
const isAsking = ref(false)

const toggle = (): Promise<void> => run(called.toggle)

/** Switching off removes the class's member, and its points with it. */
function press(): void {
  if (member.value?.score) isAsking.value = true
  else void toggle()
}
</script>

<template>
  <button class="button" :aria-pressed="member !== undefined" @click="press">
    <AppIcon :name="member ? 'check' : 'letter'" />
    {{ t('rooms.screen.callOut') }}
  </button>
  <ConfirmDialog
    v-if="isAsking && member"
    :title="t('rooms.people.removeQuestion', { name: member.name })"
    :confirm-label="t('rooms.people.removeAction')"
    @confirm="toggle"
    @close="isAsking = false"
  >
    {{ t('rooms.people.removeWarning') }}
  </ConfirmDialog>
  <TaskOutcome :text="outcome" />
</template>
