import { StorageSerializers, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import {
  CreateGuestDocument,
  ListByIdDocument,
  type ListLabelFragment,
  MeDocument,
  OwnListsDocument,
  RenamePlayerDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

/** A guest has a token, and plays without touching the cookie of the browser's own player. */
export interface ListPlayer {
  id: string
  name: string | null
  token?: string
}

interface WhoPlays {
  /** Undefined until known, null if there is no such list. */
  list: Readonly<Ref<ListLabelFragment | null | undefined>>
  problem: Readonly<Ref<string | undefined>>
  /** Who plays in this tab. It outlasts a reload. */
  player: Ref<ListPlayer | null>
  /** The browser's own player, if named, and the guests who have yet to finish. */
  known: Readonly<Ref<ListPlayer[]>>
  /** Makes whoever gives this name the player. A refusal is thrown. */
  join: (name: string) => Promise<void>
  /** Makes way for the next player. A guest is forgotten. */
  dismiss: () => Promise<void>
}

/** Who is playing a shared list, on a computer that several people may share. */
export function useListPlayer(listId: string): WhoPlays {
  const { query, mutate } = useApi()
  const list = shallowRef<ListLabelFragment | null>()
  const problem = shallowRef<string>()
  const owner = shallowRef<ListPlayer | null>(null)
  const guests = useLocalStorage<ListPlayer[]>(`hangman.guests.${listId}`, [], {
    writeDefaults: false,
  })
  const player = useSessionStorage<ListPlayer | null>(`hangman.seat.${listId}`, null, {
    serializer: StorageSerializers.object,
  })

  async function readOwner(): Promise<ListPlayer | null> {
    const { me } = await query(MeDocument, {})
    return (owner.value = me && { id: me.id, name: me.name })
  }

  async function load(): Promise<void> {
    try {
      const [found, me] = await Promise.all([query(ListByIdDocument, { id: listId }), readOwner()])
      if (!player.value?.token && player.value?.id !== me?.id) player.value = null
      list.value = found.wordList
    } catch (error) {
      problem.value = messageOf(error)
    }
  }

  async function isOwnList(): Promise<boolean> {
    const { mySharedLists } = await query(OwnListsDocument, {})
    return mySharedLists.some(({ wordList }) => wordList.id === listId)
  }

  async function join(name: string): Promise<void> {
    // On the author's computer, the first pupil must not give the teacher their name.
    if ((await readOwner())?.name === null && !(await isOwnList())) {
      await mutate(RenamePlayerDocument, { name })
      player.value = await readOwner()
      return
    }
    const { player: created, token } = (await mutate(CreateGuestDocument, { name })).createPlayer
    const isGuest = (await readOwner())?.id !== created.id
    if (isGuest) guests.value = [{ ...created, token }, ...guests.value]
    player.value = isGuest ? { ...created, token } : owner.value
  }

  async function dismiss(): Promise<void> {
    const leaverId = player.value?.id
    guests.value = guests.value.filter(({ id }) => id !== leaverId)
    await load()
    // Whoever has just finished is not the next player.
    if (owner.value?.id === leaverId) owner.value = null
    player.value = null
  }

  void load()

  const known = computed(() => [...(owner.value?.name ? [owner.value] : []), ...guests.value])
  return { list, problem, player, known, join, dismiss }
}
