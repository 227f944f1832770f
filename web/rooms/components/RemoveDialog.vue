<script setup lang="ts">
import { t } from '../../locales/i18n.js'
import ConfirmDialog from '../../ui/ConfirmDialog.vue'
import type { Member } from '../room.js'

defineProps<{ member: Member }>()
defineEmits<{ confirm: [member: Member] }>()
</script>

<template>
  <ConfirmDialog
    :title="t('rooms.people.removeQuestion', { name: member.name })"
    :confirm-label="t('rooms.people.removeAction')"
    @confirm="$emit('confirm', member)"
  >
    {{ t('rooms.people.removeWarning') }}
  </ConfirmDialog>
</template>
