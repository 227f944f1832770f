import { StorageSerializers, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { useApi } from '../../../composables/useApi.js'
import { messageOf } from '../../../graphql/errors.js'
import {
  CreateGuestDocument,
  ListByIdDocument,
  type ListLabelFragment,
  MeDocument,
  OwnListsDocument,
  RenamePlayerDocument,
} from '../../../graphql/generated/operations.js'

/** A guest has a token, and plays without touching the cookie of the browser's own player. */
export interface Sitter {
  id: string
  name: string | null
  token?: string
}

interface Seat {
  /** Undefined until known, null if there is no such list. */
  list: Readonly<Ref<ListLabelFragment | null | undefined>>
  problem: Readonly<Ref<string | undefined>>
  /** Who plays in this tab. It outlasts a reload. */
  sitter: Ref<Sitter | null>
  /** The browser's own player, if named, and the guests who have yet to finish. */
  known: Readonly<Ref<Sitter[]>>
  /** Seats whoever gives this name. A refusal is thrown. */
  join: (name: string) => Promise<void>
  /** Frees the seat and, if it was a guest's, forgets them. */
  dismiss: () => Promise<void>
}

/** Who is playing a shared list, on a computer that several people may share. */
export function useSeat(listId: string): Seat {
  const { query, mutate } = useApi()
  const list = shallowRef<ListLabelFragment | null>()
  const problem = shallowRef<string>()
  const owner = shallowRef<Sitter | null>(null)
  const guests = useLocalStorage<Sitter[]>(`hangman.guests.${listId}`, [], { writeDefaults: false })
  const sitter = useSessionStorage<Sitter | null>(`hangman.seat.${listId}`, null, {
    serializer: StorageSerializers.object,
  })

  async function readOwner(): Promise<Sitter | null> {
    const { me } = await query(MeDocument, {})
    return (owner.value = me && { id: me.id, name: me.name })
  }

  async function load(): Promise<void> {
    try {
      const [found, me] = await Promise.all([query(ListByIdDocument, { id: listId }), readOwner()])
      if (!sitter.value?.token && sitter.value?.id !== me?.id) sitter.value = null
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
      sitter.value = await readOwner()
      return
    }
    const { player, token } = (await mutate(CreateGuestDocument, { name })).createPlayer
    const isGuest = (await readOwner())?.id !== player.id
    if (isGuest) guests.value = [{ ...player, token }, ...guests.value]
    sitter.value = isGuest ? { ...player, token } : owner.value
  }

  async function dismiss(): Promise<void> {
    const leaverId = sitter.value?.id
    guests.value = guests.value.filter(({ id }) => id !== leaverId)
    await load()
    // Whoever has just finished is not the next player.
    if (owner.value?.id === leaverId) owner.value = null
    sitter.value = null
  }

  void load()

  const known = computed(() => [...(owner.value?.name ? [owner.value] : []), ...guests.value])
  return { list, problem, sitter, known, join, dismiss }
}
