import { computed, ref, type Ref, shallowRef, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import {
  AdvanceRoomDocument,
  CloseRoomDocument,
  PauseRoomDocument,
  type RoomOptions,
  type RoomPhase,
  UpdateRoomDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import type { Own, Room } from '../room.js'
import { styleOf } from '../styles/index.js'
import { useRoom } from './useRoom.js'

type Options = Pick<Room, Exclude<keyof RoomOptions, 'wordListId' | 'keepsHost'>> &
  Pick<Own, 'wordListId'>

interface Hosting {
  /** The room's options, with the changes that are on their way. */
  options: Readonly<Ref<Options>>
  isBusy: Readonly<Ref<boolean>>
  /** Why the last request was refused. */
  refusal: Readonly<Ref<string>>
  /** Moves on from the step that shows. */
  advance: (to?: RoomPhase) => void
  update: (changes: Partial<Options>) => void
  pause: (isPaused: boolean) => void
  close: () => void
}

export function useHosting(): Hosting {
  const { room, own, send, sendAndRead } = useRoom()
  const { mutate, mutateWithRetry } = useApi()
  const { goTo } = usePage()
  const roomId = room.value.id
  const asked = shallowRef<Partial<Options>>({})
  const unanswered = ref(0)
  const refusal = useWording()

  // A refusal to start with too few is out of date once someone arrives.
  watch(
    () => room.value.memberCount,
    () => (refusal.value = undefined),
  )

  function attempt(request: Promise<unknown>): void {
    refusal.value = undefined
    unanswered.value++
    void request
      .catch((error: unknown) => (refusal.value = () => messageOf(error)))
      .finally(() => {
        if (--unanswered.value === 0) asked.value = {}
      })
  }

  function advance(to?: RoomPhase): void {
    const { step } = room.value
    attempt(send(() => mutateWithRetry(AdvanceRoomDocument, { roomId, step, to })))
  }

  function update(changes: Partial<Options>): void {
    const before = { ...room.value, ...asked.value }
    const isNewPace =
      styleOf({ ...before, ...changes }).hasOwnBoards !== styleOf(before).hasOwnBoards
    const options: RoomOptions = {
      // A turn's time is too short for a race, and a new list has its own categories and length.
      ...(isNewPace && before.stepSeconds > 0 && { stepSeconds: null }),
      ...('wordListId' in changes && { category: null, difficulty: null, rounds: null }),
      ...changes,
    }
    asked.value = { ...asked.value, ...changes }
    attempt(sendAndRead(() => mutateWithRetry(UpdateRoomDocument, { roomId, options })))
  }

  function pause(isPaused: boolean): void {
    attempt(send(() => mutateWithRetry(PauseRoomDocument, { roomId, isPaused })))
  }

  function close(): void {
    attempt(
      mutate(CloseRoomDocument, { roomId }).then(() => goTo({ path: '/rooms', replace: true })),
    )
  }

  return {
    ...{ refusal, advance, update, pause, close },
    options: computed(() => ({ ...room.value, wordListId: own.value.wordListId, ...asked.value })),
    isBusy: computed(() => unanswered.value > 0),
  }
}
