<script setup lang="ts">
import { ref } from 'vue'
import AppDialog from '../../../components/AppDialog.vue'
import PlayInvitation from './PlayInvitation.vue'

defineProps<{ listId: string }>()

const isOpen = ref(false)
</script>

<template>
  <button class="button" aria-haspopup="dialog" @click="isOpen = true">Invite</button>
  <AppDialog v-if="isOpen" title="Invite players" @close="isOpen = false">
    <PlayInvitation :list-id />
  </AppDialog>
</template>
