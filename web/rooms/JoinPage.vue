<script setup lang="ts">
import { onMounted, ref, useTemplateRef, watch } from 'vue'
import { RouterLink, useRoute } from 'vue-router'
import CardCorner from '../classes/pupil/CardCorner.vue'
import { CARD_DIGITS, useCard } from '../classes/pupil/useCard.js'
import { InvitationDocument } from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'
import { t } from '../locales/i18n.js'
import type { Wording } from '../locales/wording.js'
import { usePage } from '../ui/page.js'
import { useTask } from '../ui/useTask.js'
import DoorStep from './components/DoorStep.vue'
import LastRoomLink from './components/LastRoomLink.vue'

const { code = '' } = defineProps<{ code?: string }>()

const CODE_DIGITS = 8

const route = useRoute()
const { goTo } = usePage()
const { query } = useApi()
const card = useCard()
const { isBusy, outcome, run } = useTask()
const input = useTemplateRef<HTMLInputElement>('input')
const typed = ref(code)
let wanted = ''

const digits = (): string => typed.value.normalize('NFKC').replace(/\D/g, '')

async function send(sent: string): Promise<Wording | undefined> {
  if (sent.length < CODE_DIGITS) return () => t('rooms.join.incomplete')
  if (sent.length > CODE_DIGITS) return card.show(sent)
  // Sent once: a refusal for too many wrong codes lasts minutes, and must be shown.
  const { invitation } = await query(InvitationDocument, { code: sent }, { isRepeatable: false })
  const { room, wordList } = invitation ?? {}
  const path = room ? `/room/${room.id}` : wordList && `/list/${wordList.id}`
  if (!path) return () => t('rooms.join.unknown')
  await goTo({ path, replace: true })
  return undefined
}

async function submit(): Promise<void> {
  const sent = (wanted = digits())
  if (isBusy.value) return
  await run(() => send(sent))
  // It was corrected while the answer was on its way.
  if (wanted !== sent && wanted === digits()) await submit()
}

watch(
  digits,
  ({ length }, before = '') => {
    // Someone who is typing an eighth digit may have four more to come.
    const isPastedCode = length === CODE_DIGITS && Math.abs(length - before.length) !== 1
    if (isPastedCode || length === CARD_DIGITS) void submit()
  },
  { immediate: true },
)

// A scanned card leaves the address, and so the tab's history, before it is used.
watch(
  () => route.hash.slice(1),
  async (scanned) => {
    if (!scanned) return
    await goTo({ hash: '', replace: true })
    await run(() => card.show(scanned))
  },
  { immediate: true },
)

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
    <CardCorner :question="card.question.value" />
    <template #more>
      <RouterLink class="button quiet" to="/rooms">{{ t('rooms.join.host') }}</RouterLink>
      <LastRoomLink />
    </template>
  </DoorStep>
</template>

<style scoped>
/* A card's 12 digits and its spaces fit the narrowest phone. */
.input {
  font-size: clamp(1.5rem, 8vw, 2rem);
  font-weight: 650;
  letter-spacing: 0.06em;
  text-align: center;
}
</style>
