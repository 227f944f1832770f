// The ways into a room: opening one, and going back to the last.
import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { useChoices } from '../../game/composables/useChoices.js'
import { defaultList } from '../../game/word-lists.js'
import { CreateRoomDocument, type RoomOptions } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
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
  const { mutate } = useApi()
  const { knownChoices } = useChoices()
  const { goTo } = usePage()
  return async (purpose, listId) => {
    const { page, options } = PURPOSES[purpose]
    const wordListId = listId ?? defaultList((await knownChoices()).wordLists)?.id
    const { createRoom } = await mutate(CreateRoomDocument, { options: { ...options, wordListId } })
    await goTo(`/room/${createRoom.room.id}${page}`)
  }
}

/** The address of the room's page that this browser showed last. */
export const useLastRoomPath = (): Ref<string> =>
  useLocalStorage('hangman.lastRoom', '', { writeDefaults: false })
