<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import AppIcon from '../../ui/AppIcon.vue'
import ConfirmButton from '../../ui/ConfirmButton.vue'
import TaskOutcome from '../../ui/TaskOutcome.vue'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'
import { isInMatch, isWordOpen } from '../room.js'

const { room, isListingEveryone } = useRoom()
const { options, refusal, advance, update } = useHosting()

function goTo(phase: 'REVEAL' | 'FINISHED'): void {
  advance(phase)
  isListingEveryone.value = false
}
</script>

<template>
  <ConfirmButton
    v-if="isWordOpen(room)"
    :label="t('rooms.host.reveal')"
    :question="t('rooms.host.revealQuestion')"
    @confirm="goTo('REVEAL')"
  >
    {{ t('rooms.host.revealWarning') }}
  </ConfirmButton>
  <ConfirmButton
    v-if="isInMatch(room)"
    :label="t('rooms.host.end')"
    :question="t('rooms.host.endQuestion')"
    @confirm="goTo('FINISHED')"
  >
    {{ t('rooms.host.endWarning') }}
  </ConfirmButton>
  <button class="button" @click="update({ isLocked: !options.isLocked })">
    <AppIcon name="lock" />{{ options.isLocked ? t('rooms.host.unlock') : t('rooms.host.lock') }}
  </button>
  <TaskOutcome :text="refusal" />
</template>
