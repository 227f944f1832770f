import { useLocalStorage } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { t } from '../../locales/i18n.js'
import type { Member } from '../room.js'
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
  const { room, mine } = useRoom()
  const { join, remove } = useMembership()
  const { update } = useHosting()
  const memberId = useLocalStorage('hangman.classMember', '', { writeDefaults: false })
  const members = computed(() => mine.value.filter(({ id }) => id === memberId.value))

  async function toggle(): Promise<void> {
    const [member] = members.value
    if (member) return remove(member)
    // A class with no devices has nobody to outvote, and goes at the teacher's pace.
    if (room.value.phase === 'LOBBY' && room.value.memberCount === 0)
      update({ style: 'TURNS', stepSeconds: 0, membersSetWords: false })
    memberId.value = await join(t('rooms.screen.className'))
  }

  return { members, toggle }
}
