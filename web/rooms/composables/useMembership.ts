import { useEventListener } from '@vueuse/core'
import { shallowRef, type Ref, watch } from 'vue'
import { JoinRoomDocument, RemoveMemberDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import type { Member } from '../room.js'
import { useRoom } from './useRoom.js'

interface Membership {
  /** Joining again under one's own name ends being away. */
  join: (name: string) => Promise<void>
  remove: (member: Member) => Promise<void>
}

/** Members whom this page has itself removed. */
const dismissed = new Set<string>()

/** A refusal is thrown. */
export function useMembership(): Membership {
  const { room, sendAndRead } = useRoom()
  const { mutate } = useApi()

  const join = (name: string): Promise<void> =>
    sendAndRead(() => mutate(JoinRoomDocument, { roomId: room.value.id, name }))

  function remove({ id: memberId }: Member): Promise<void> {
    dismissed.add(memberId)
    return sendAndRead(() => mutate(RemoveMemberDocument, { memberId }))
  }

  return { join, remove }
}

/** The names of this device's members whom someone else removed last. */
export function useRemoval(): Readonly<Ref<string[]>> {
  const { mine } = useRoom()
  const names = shallowRef<string[]>([])
  watch(mine, (now, before) => {
    const isRemoved = ({ id }: Member): boolean =>
      !dismissed.has(id) && !now.some((member) => member.id === id)
    if (now.length > before.length) names.value = []
    else if (before.some(isRemoved)) names.value = before.filter(isRemoved).map(({ name }) => name)
  })
  return names
}

/** At the first sign of life from a device, its members who are away join again. */
export function useComeback(getMembers: () => Member[]): void {
  const { room, sendAndRead } = useRoom()
  const { mutateWithRetry } = useApi()
  const getAway = (): Member[] => getMembers().filter(({ isAway }) => isAway)
  let isJoining = false

  async function joinAgain(): Promise<void> {
    // A phone that has slept may not know yet that it is away, or that it has been removed.
    await sendAndRead(() => Promise.resolve())
    if (getAway().length === 0) return
    await sendAndRead(async () => {
      for (const { name } of getAway())
        await mutateWithRetry(JoinRoomDocument, { roomId: room.value.id, name })
    })
  }

  function comeBack(): void {
    if (isJoining) return
    isJoining = true
    // If it is refused, the page goes on saying that they are away.
    void joinAgain()
      .catch(() => undefined)
      .finally(() => (isJoining = false))
  }

  const comeBackIfAway = (): void => (getAway().length > 0 ? comeBack() : undefined)
  comeBackIfAway()
  useEventListener(['pointerdown', 'keydown'], comeBackIfAway)
  useEventListener(document, 'visibilitychange', () => document.hidden || comeBack())
}
