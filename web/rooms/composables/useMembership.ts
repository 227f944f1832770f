import { useEventListener } from '@vueuse/core'
import { ref, type Ref, watch } from 'vue'
import { JoinRoomDocument, RemoveMemberDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import type { Member } from '../room.js'
import { useRoom } from './useRoom.js'

interface Membership {
  /** Gives the member's id. Joining again under one's own name ends being away. */
  join: (name: string) => Promise<string>
  remove: (member: Member) => Promise<void>
}

/** Members whom this page has itself removed. */
const dismissed = new Set<string>()

/** A refusal is thrown. */
export function useMembership(): Membership {
  const { room, sendAndRead } = useRoom()
  const { mutate } = useApi()

  async function join(name: string): Promise<string> {
    let memberId = ''
    await sendAndRead(async () => {
      const { joinRoom } = await mutate(JoinRoomDocument, { roomId: room.value.id, name })
      memberId = joinRoom.member.id
    })
    return memberId
  }

  function remove({ id: memberId }: Member): Promise<void> {
    dismissed.add(memberId)
    return sendAndRead(() => mutate(RemoveMemberDocument, { memberId }))
  }

  return { join, remove }
}

/** Whether someone else has removed the last of this device's members. */
export function useRemoval(): Readonly<Ref<boolean>> {
  const { mine } = useRoom()
  const isRemoved = ref(false)
  watch(mine, (now, before) => {
    if (now.length > 0) isRemoved.value = false
    else isRemoved.value ||= before.some(({ id }) => !dismissed.has(id))
  })
  return isRemoved
}

/** Joins again at the first sign of life from a device whose members are all away. */
export function useComeback(getMembers: () => Member[]): void {
  const { room, sendAndRead } = useRoom()
  const { mutateWithRetry } = useApi()
  let isJoining = false

  async function joinAgain(): Promise<void> {
    // A phone that has slept may not know yet that it is away, or that it has been removed.
    await sendAndRead(() => Promise.resolve())
    if (!isEveryoneAway()) return
    for (const { name } of getMembers()) {
      await sendAndRead(() => mutateWithRetry(JoinRoomDocument, { roomId: room.value.id, name }))
    }
  }

  const isEveryoneAway = (): boolean =>
    getMembers().length > 0 && getMembers().every(({ isAway }) => isAway)

  function comeBack(): void {
    if (isJoining) return
    isJoining = true
    // If it is refused, the page goes on saying that they are away.
    void joinAgain()
      .catch(() => undefined)
      .finally(() => (isJoining = false))
  }

  const comeBackIfAway = (): void => (isEveryoneAway() ? comeBack() : undefined)
  comeBackIfAway()
  useEventListener(['pointerdown', 'keydown'], comeBackIfAway)
  useEventListener(document, 'visibilitychange', () => document.hidden || comeBack())
}
