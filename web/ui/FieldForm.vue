<!-- One labelled field and its button, which says how sending it went. Attributes go to the field. -->
<script setup lang="ts">
import { ref } from 'vue'
import type { Wording } from '../locales/wording.js'
import { useTask } from './useTask.js'

defineOptions({ inheritAttrs: false })
const { initial = '' } = defineProps<{
  label: string
  action: string
  initial?: string
  send: (text: string) => Promise<Wording | undefined>
}>()

const { isBusy, outcome, run } = useTask()
const text = ref(initial)
</script>

<template>
  <form class="row" @submit.prevent="run(() => send(text))">
    <label class="field">
      {{ label }}
      <input v-model="text" v-bind="$attrs" class="input" autocomplete="off" required />
    </label>
    <button class="button" :aria-busy="isBusy">{{ action }}</button>
    <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
  </form>
</template>

<style scoped>
form {
  align-items: end;
}

.field {
  flex: 1 1 10rem;
}

.note {
  flex: 100%;
}
</style>
