import { promiseTimeout, useLocalStorage } from '@vueuse/core'
import { computed, ref, type Ref, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import { type ChatMessage, RelayChatDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { useHosting } from '../composables/useHosting.js'
import { useRoom } from '../composables/useRoom.js'
import { Backlog, RELAY_EVERY_MS } from './batches.js'
import type { ChatState, Listener } from './twitch.js'

export interface ChatRelay {
  /** Empty for none. */
  channel: Readonly<Ref<string>>
  state: Readonly<Ref<ChatState | 'off'>>
  /** Why the server refused the last batch or change. */
  refusal: Readonly<Ref<string>>
  choose: (channel: string) => void
}

/** Reads a Twitch channel's chat in the host's page, and passes it on to the room. */
export function useChatRelay(): ChatRelay {
  const { room, own } = useRoom()
  const { mutateWithRetry } = useApi()
  const hosting = useHosting()
  const roomId = room.value.id
  const kept = useLocalStorage(
    'hangman.chat',
    { roomId: '', channel: '' },
    { writeDefaults: false },
  )
  const channel = computed(() => (kept.value.roomId === roomId ? kept.value.channel : ''))
  const state = ref<ChatState | 'off'>('off')
  const refusal = useWording()
  const backlog = new Backlog()
  let isSending = false

  function send(messages: ChatMessage[]): Promise<unknown> {
    const { round, step } = room.value
    return mutateWithRetry(RelayChatDocument, { roomId, roundId: round?.id ?? '', step, messages })
  }

  // Messages start this, and no interval: a hidden tab's intervals may run only once a minute.
  async function sendBacklog(): Promise<void> {
    if (isSending) return
    isSending = true
    for (let batch; (batch = backlog.take(room.value.step)).length > 0;) {
      await send(batch).then(
        () => (refusal.value = undefined),
        (error: unknown) => room.value.hasChat && (refusal.value = () => messageOf(error)),
      )
      if (!backlog.hasFullBatch) await promiseTimeout(RELAY_EVERY_MS)
    }
    isSending = false
  }

  const listener: Listener = {
    onState: (latest) => (state.value = latest),
    onMessage(message) {
      if (room.value.phase !== 'PLAYING' && !room.value.isDeserted) return
      backlog.add(room.value.step, message)
      void sendBacklog()
    },
    onBan(senderId) {
      backlog.hide(room.value.step, senderId)
      void sendBacklog()
    },
  }

  watch(
    () => (own.value.isCreator && room.value.hasChat ? channel.value : ''),
    (name, _old, onCleanup) => {
      state.value = name ? 'connecting' : 'off'
      refusal.value = undefined
      if (!name) return
      const reading = new AbortController()
      onCleanup(() => reading.abort())
      import('./twitch.js').then(
        ({ readChat }) => readChat(name, listener, reading.signal),
        () => (state.value = 'lost'),
      )
    },
    { immediate: true },
  )

  function choose(name: string): void {
    kept.value = { roomId, channel: name }
    hosting.update({ hasChat: name !== '' })
  }

  return { channel, state, choose, refusal: computed(() => refusal.value || hosting.refusal.value) }
}
