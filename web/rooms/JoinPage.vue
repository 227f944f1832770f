<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink } from 'vue-router'
import { t } from '../locales/i18n.js'
import { useTask } from '../ui/useTask.js'
import DoorStep from './components/DoorStep.vue'
import LastRoomLink from './components/LastRoomLink.vue'
import { useCode } from './composables/useEntrance.js'

const { code = '' } = defineProps<{ code?: string }>()

const DIGITS = 8

const follow = useCode()
const { isBusy, outcome, run } = useTask()
const input = useTemplateRef<HTMLInputElement>('input')
const typed = ref(code)

const digits = (): string => typed.value.normalize('NFKC').replace(/\D/g, '')

async function submit(): Promise<void> {
  const sent = digits()
  await run(async () => (sent.length === DIGITS ? follow(sent) : () => t('rooms.join.incomplete')))
  // It was corrected while the answer was on its way.
  if (!isBusy.value && digits() !== sent && digits().length === DIGITS) await submit()
}

watch(digits, ({ length }) => length === DIGITS && submit(), { immediate: true })
// After the page itself has taken the focus.
onMounted(() => requestAnimationFrame(() => input.value?.focus()))
</script>

<template>
  <DoorStep :title="t('rooms.join.title')">
    <form class="stack" @submit.prevent="submit">
      <p id="code-advice" class="soft">{{ t('rooms.join.askCode') }}</p>
      <input
        ref="input"
        v-model="typed"
        class="input"
        :aria-label="t('rooms.join.code')"
        aria-describedby="code-advice"
        inputmode="numeric"
        autocomplete="off"
        enterkeyhint="go"
      />
      <p v-if="outcome" class="note" role="alert">{{ outcome }}</p>
      <button class="button primary" :aria-busy="isBusy">{{ t('rooms.join.next') }}</button>
    </form>
    <template #more>
      <RouterLink class="button quiet" to="/rooms">{{ t('rooms.join.host') }}</RouterLink>
      <LastRoomLink />
    </template>
  </DoorStep>
</template>

<style scoped>
.input {
  font-size: 2.2rem;
  font-weight: 650;
  letter-spacing: 0.08em;
  text-align: center;
}
</style>
