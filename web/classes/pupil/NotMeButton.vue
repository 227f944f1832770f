<script setup lang="ts">
import RichText from '../../ui/RichText.vue'
import { useTask } from '../../ui/useTask.js'
import { handOver } from './handover.js'

defineProps<{ pupil: { id: string; name: string | null } }>()

const { isBusy, outcome, run } = useTask()
</script>

<template>
  <button type="button" class="button" :aria-busy="isBusy" @click="run(() => handOver(pupil.id))">
    <span><RichText text="pupil.notMe" :values="{ name: pupil.name ?? '' }" /></span>
  </button>
  <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
</template>

<style scoped>
span {
  overflow-wrap: anywhere;
}
</style>
