<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import { usePage } from '../../ui/page.js'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useTask } from '../../ui/useTask.js'
import { useMembership } from '../composables/useMembership.js'
import { useRoom } from '../composables/useRoom.js'

const { mine } = useRoom()
const { remove } = useMembership()
const { goTo } = usePage()
const { outcome, run } = useTask()

async function leave(): Promise<void> {
  await Promise.all(mine.value.map(remove))
  await goTo('/rooms')
}
</script>

<template>
  <ConfirmButton
    :label="t('rooms.people.leave')"
    :question="t('rooms.people.leaveQuestion')"
    @confirm="run(leave)"
  >
    {{ t('rooms.people.leaveWarning') }}
  </ConfirmButton>
  <TaskOutcome :text="outcome" />
</template>
