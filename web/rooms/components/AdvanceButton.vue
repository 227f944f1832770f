<!-- The host's one button for "go on", whatever that means just now. -->
<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'
import { isWordOpen } from '../room.js'

defineOptions({ inheritAttrs: false })
defineProps<{ isCompact?: boolean }>()

const { room } = useRoom()
const { isBusy, refusal, advance } = useHosting()
const button = useTemplateRef<HTMLElement>('button')

const label = computed(() => {
  const { phase, style, round, rounds } = room.value
  if (phase === 'LOBBY') return t('rooms.lobby.start')
  if (phase === 'FINISHED') return t('rooms.host.rematch')
  if (phase !== 'REVEAL') return t(`rooms.host.skip.${phase === 'SETTING' ? phase : style}`)
  return round?.number === rounds ? t('rooms.host.toPodium') : t('rooms.host.nextWord')
})

// Each step has a new button, so that the slip guard drops the second half of a double tap.
watch(
  () => room.value.step,
  async () => {
    if (document.activeElement !== button.value) return
    await nextTick()
    button.value?.focus({ preventScroll: true })
  },
)
</script>

<template>
  <button
    ref="button"
    :key="room.step"
    v-bind="$attrs"
    class="button"
    :title="isCompact ? label : undefined"
    :aria-busy="isBusy"
    @click="advance()"
  >
    <span :class="{ 'visually-hidden': isCompact }">{{ label }}</span>
    <AppIcon :name="isWordOpen(room) ? 'skip' : room.phase === 'FINISHED' ? 'again' : 'play'" />
  </button>
  <TaskOutcome :text="refusal" />
</template>
