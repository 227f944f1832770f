<script setup lang="ts">
import { ref } from 'vue'
import { t } from '../../locales/i18n.js'
import { useTask } from '../../ui/useTask.js'

const { name, rename } = defineProps<{
  label: string
  name: string
  longest: number
  rename: (name: string) => Promise<unknown>
}>()

const { isBusy, outcome, run } = useTask()
const typed = ref(name)

const submit = (): Promise<void> =>
  run(async () => {
    await rename(typed.value)
    return () => t('classes.register.renamed')
  })
</script>

<template>
  <form class="row" @submit.prevent="submit">
    <label class="field">
      {{ label }}
      <input v-model="typed" class="input" :maxlength="longest" autocomplete="off" required />
    </label>
    <button class="button" :aria-busy="isBusy">{{ t('classes.register.rename') }}</button>
    <p class="small" role="status">{{ outcome }}</p>
  </form>
</template>

<style scoped>
form {
  align-items: end;
  row-gap: 0.2rem;
}

.field {
  flex: 1 1 8rem;
}

p {
  flex: 100%;
}
</style>
