<!-- Stands where a room asks others for a name. -->
<script setup lang="ts">
import { useTask } from '../../ui/useTask.js'
import NotMeButton from './NotMeButton.vue'

const { pupil, join } = defineProps<{
  pupil: { id: string; name: string | null }
  action: string
  join: (name: string) => Promise<void>
}>()

const { isBusy, outcome, run } = useTask()
const enter = (): Promise<void> => run(() => join(pupil.name ?? ''))
</script>

<template>
  <div class="row centred">
    <strong dir="auto">{{ pupil.name }}</strong>
    <button class="button primary" :aria-busy="isBusy" @click="enter">{{ action }}</button>
    <NotMeButton :pupil />
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
  </div>
</template>

<style scoped>
strong {
  flex: 100%;
  font-size: 1.4rem;
  text-align: center;
  overflow-wrap: anywhere;
}
</style>
