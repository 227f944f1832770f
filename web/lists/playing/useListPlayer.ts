import { StorageSerializers, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, type Ref, shallowRef, watch } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CreateGuestDocument,
  ListByIdDocument,
  type ListLabelFragment,
  MyPlaceDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { useAnnouncer } from '../../ui/useAnnouncer.js'

/** Kept in browsers' storage since the first release, which wrote none of the optional numbers. */
export interface ListPlayer {
  id: string
  name: string | null
  /** A guest's. Without one it is the browser's own player, who had begun the list already. */
  token?: string
  /** How many words they had finished when they took over. Those are not shown. */
  playedBefore?: number
  /** How often they had handed over by then. */
  handovers?: number
}

/** Someone who has played on this device under the name just typed. */
export interface Namesake {
  player: ListPlayer
  progress: number
}

interface WhoPlays {
  /** Undefined until known, null if there is no such list. */
  list: Ref<ListLabelFragment | null | undefined>
  problem: Readonly<Ref<string | undefined>>
  /** Who plays in this tab. It outlasts a reload. */
  player: Readonly<Ref<ListPlayer | null>>
  findNamesakes: (name: string) => Promise<Namesake[]>
  choose: (player: ListPlayer) => void
  /** Makes a new guest the player. A refusal is thrown. */
  join: (name: string) => Promise<void>
  /** Makes way for the next player, in every tab and on every list. */
  handOver: () => void
}

const plain = (name: string | null): string => (name ?? '').trim().replace(/\s+/g, ' ')

/** One person is another guest on each list, and only the name connects them. */
const personOf = ({ name }: ListPlayer): string => plain(name).toLowerCase()

/** Who is playing a shared list, on a computer that several people may share. */
export function useListPlayer(id: string): WhoPlays {
  const { query, mutate } = useApi()
  const list = shallowRef<ListLabelFragment | null>()
  const problem = useWording()
  let owner: ListPlayer | null = null
  const lazily = { writeDefaults: false }
  const guests = useLocalStorage<ListPlayer[]>(`hangman.guests.${id}`, [], lazily)
  const handovers = useLocalStorage('hangman.handovers', new Map<string, number>(), lazily)
  const chosen = useSessionStorage<ListPlayer | null>(`hangman.seat.${id}`, null, {
    serializer: StorageSerializers.object,
  })

  const handoversOf = (someone: ListPlayer): number => handovers.value.get(personOf(someone)) ?? 0
  const player = computed(() =>
    chosen.value && (chosen.value.handovers ?? 0) === handoversOf(chosen.value)
      ? chosen.value
      : null,
  )
  // The log for screen readers holds the last words played.
  watch(player, (next) => next ?? useAnnouncer().forget())

  async function load(): Promise<void> {
    const { wordList, me } = await query(ListByIdDocument, { id })
    owner = me
    if (!chosen.value?.token && chosen.value?.id !== me?.id) chosen.value = null
    list.value = wordList
  }

  async function asNamesake(someone: ListPlayer): Promise<Namesake[]> {
    try {
      const { myStanding } = await query(MyPlaceDocument, { id }, { token: someone.token })
      if (!myStanding || myStanding.isRemoved) return []
      const { played, progress } = myStanding
      return [{ player: { ...someone, playedBefore: played }, progress }]
    } catch (error) {
      if (codeOf(error) === 'UNAUTHENTICATED') return []
      throw error
    }
  }

  async function findNamesakes(name: string): Promise<Namesake[]> {
    const collator = new Intl.Collator(list.value?.language, { sensitivity: 'accent' })
    const known = [...guests.value, ...(owner?.name ? [owner] : [])]
    const alike = known.filter((each) => collator.compare(plain(each.name), plain(name)) === 0)
    return (await Promise.all(alike.map(asNamesake))).flat()
  }

  function choose(someone: ListPlayer): void {
    chosen.value = { ...someone, handovers: handoversOf(someone) }
  }

  async function join(name: string): Promise<void> {
    const { player: created, token } = (await mutate(CreateGuestDocument, { id, name })).createGuest
    guests.value = [{ ...created, token }, ...guests.value]
    choose({ ...created, token })
  }

  function handOver(): void {
    const leaver = player.value
    if (leaver) handovers.value.set(personOf(leaver), handoversOf(leaver) + 1)
    chosen.value = null
  }

  load().catch((error: unknown) => (problem.value = () => messageOf(error)))

  return { list, problem, player, findNamesakes, choose, join, handOver }
}
