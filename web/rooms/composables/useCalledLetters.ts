import { computed, type Ref } from 'vue'
import { AddAudienceDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import type { Member, Room } from '../room.js'
import { useHosting } from './useHosting.js'
import { useMembership } from './useMembership.js'
import { useRoom } from './useRoom.js'

export interface CalledLetters {
  /** The member for the class, if there is one. The host's others stay off the big screen. */
  members: Readonly<Ref<Member[]>>
  /** A refusal is thrown. */
  toggle: () => Promise<void>
}

/** Lets the big screen play the letters that a class calls out. */
export function useCalledLetters(): CalledLetters {
  const { room, own, mine, sendAndRead } = useRoom()
  const { mutateWithRetry } = useApi()
  const { remove } = useMembership()
  const { update } = useHosting()
  const members = computed(() => mine.value.filter(({ id }) => id === own.value.audienceId))
  let putAside: Pick<Room, 'style' | 'membersSetWords'> | undefined

  async function switchOn(): Promise<void> {
    const { id: roomId, phase, memberCount, style, membersSetWords } = room.value
    // A class with no devices has nobody to outvote, or to set a word for.
    if (phase === 'LOBBY' && memberCount === 0) {
      putAside = { style, membersSetWords }
      update({ style: 'TURNS', membersSetWords: false })
    }
    const name = t('rooms.screen.className')
    await sendAndRead(() => mutateWithRetry(AddAudienceDocument, { roomId, name }))
  }

  async function toggle(): Promise<void> {
    const [member] = members.value
    if (!member) return switchOn()
    await remove(member)
    if (putAside && room.value.phase === 'LOBBY') update(putAside)
    putAside = undefined
  }

  return { members, toggle }
}
