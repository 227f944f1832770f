// The ways into a room: opening one, typing a code, and going back to the last.
import { useLocalStorage } from '@vueuse/core'
import { computed, type Ref } from 'vue'
import { defaultList } from '../../game/word-lists.js'
import {
  CreateRoomDocument,
  GameChoicesDocument,
  InvitationDocument,
  RoomCodeDocument,
  type RoomOptions,
} from '../../graphql/generated/operations.js'
import { useApi, useData } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'

const PURPOSES = {
  friends: { page: '', options: { style: 'TURNS', stepSeconds: 30 } },
  setters: { page: '', options: { style: 'TURNS', stepSeconds: 30, membersSetWords: true } },
  class: {
    page: '/screen',
    options: { style: 'VOTE', stepSeconds: 20, picture: 'SNOWMAN', keepsHost: true },
  },
  // Viewers see a stream some seconds late.
  stream: {
    page: '/screen?stream',
    options: { style: 'VOTE', stepSeconds: 30, keepsHost: true },
  },
} satisfies Record<string, { page: string; options: RoomOptions }>

export type Purpose = keyof typeof PURPOSES

/** Opens a room and goes to its lobby. A refusal is thrown. */
export function useNewRoom(): (purpose: Purpose, listId?: string) => Promise<void> {
  const { query, mutate } = useApi()
  const { goTo } = usePage()
  return async (purpose, listId) => {
    const { page, options } = PURPOSES[purpose]
    const wordListId = listId ?? defaultList((await query(GameChoicesDocument, {})).wordLists)?.id
    const { createRoom } = await mutate(CreateRoomDocument, { options: { ...options, wordListId } })
    await goTo(`/room/${createRoom.room.id}${page}`)
  }
}

/** Goes to the room or list of a code, whose page asks for the name; or else says why not. */
export function useCode(): (code: string) => Promise<Wording | undefined> {
  const { query } = useApi()
  const { goTo } = usePage()
  return async (code) => {
    // Sent once: a refusal for too many wrong codes lasts minutes, and must be shown.
    const { invitation } = await query(InvitationDocument, { code }, { isRepeatable: false })
    const { room, wordList } = invitation ?? {}
    const path = room ? `/room/${room.id}` : wordList && `/list/${wordList.id}`
    if (!path) return () => t('rooms.join.unknown')
    await goTo({ path, replace: true })
    return undefined
  }
}

/** The address of the room's page that this browser showed last. */
export const useLastRoomPath = (): Ref<string> =>
  useLocalStorage('hangman.lastRoom', '', { writeDefaults: false })

/** That room, if it is still open. */
export function useLastRoom(): Readonly<Ref<{ path: string; code: string } | undefined>> {
  const path = useLastRoomPath().value
  const roomId = path.split('/')[2] ?? ''
  const { data } = useData(async (query) => (roomId ? query(RoomCodeDocument, { roomId }) : null))
  return computed(() => (data.value?.room ? { path, code: data.value.room.code } : undefined))
}
