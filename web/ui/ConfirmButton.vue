<script setup lang="ts">
import { ref } from 'vue'
import ConfirmDialog from './ConfirmDialog.vue'

defineProps<{ label: string; question: string }>()
defineEmits<{ confirm: [] }>()

const isAsking = ref(false)
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="isAsking = true">{{ label }}</button>
  <ConfirmDialog
    v-if="isAsking"
    :title="question"
    :confirm-label="label"
    @confirm="$emit('confirm')"
    @close="isAsking = false"
  >
    <slot />
  </ConfirmDialog>
</template>
