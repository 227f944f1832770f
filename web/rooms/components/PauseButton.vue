<script setup lang="ts">
import { computed } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'

defineOptions({ inheritAttrs: false })
defineProps<{ isCompact?: boolean }>()

const { room } = useRoom()
const { isBusy, refusal, pause } = useHosting()
const label = computed(() => t(room.value.isPaused ? 'rooms.host.resume' : 'rooms.host.pause'))
</script>

<template>
  <button
    v-bind="$attrs"
    class="button"
    :class="{ primary: room.isPaused }"
    :title="isCompact ? label : undefined"
    :aria-busy="isBusy"
    @click="pause(!room.isPaused)"
  >
    <AppIcon :name="room.isPaused ? 'play' : 'pause'" />
    <span :class="{ 'visually-hidden': isCompact }">{{ label }}</span>
  </button>
  <TaskOutcome :text="refusal" />
</template>
