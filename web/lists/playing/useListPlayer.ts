import { computed, type Ref, shallowRef, watch } from 'vue'
import { handOver as handOverCard } from '../../classes/pupil/handover.js'
import { messageOf } from '../../graphql/errors.js'
import {
  CreateGuestDocument,
  CreatePlayerDocument,
  ListByIdDocument,
  type ListByIdQuery,
  type ListLabelFragment,
  SignInDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import { useAnnouncer } from '../../ui/useAnnouncer.js'
import { type ListPlayer, plain, useSeat } from './seat.js'

/** Someone of this browser's who is on the list. */
export interface Returner {
  player: ListPlayer
  progress: number
  /** Null for the browser's own player, who may have begun the list through the API. */
  joinedAt: string | null
}

interface WhoPlays {
  /** Undefined until known, null if there is no such list. */
  list: Ref<ListLabelFragment | null | undefined>
  problem: Readonly<Ref<string | undefined>>
  player: Readonly<Ref<ListPlayer | null>>
  /** A pupil plays as themselves, and is never asked for a name. */
  isPupil: Readonly<Ref<boolean>>
  /** Whether a class is set the list, so that whoever comes may have a card. */
  isAssigned: Readonly<Ref<boolean>>
  /** The only one who has played the list here, if they have never handed over. */
  regular: Readonly<Ref<Returner | undefined>>
  /** Oldest first. */
  findNamesakes: (name: string) => Promise<Returner[]>
  choose: (player: ListPlayer) => void
  /** Makes a new guest the player. A refusal is thrown. */
  join: (name: string) => Promise<void>
  handOver: () => void
}

/** Who is playing a shared list, on a computer that several people may share. */
export function useListPlayer(id: string): WhoPlays {
  const { query, mutate, mutateWithRetry } = useApi()
  const list = shallowRef<ListLabelFragment | null>()
  const problem = useWording()
  const found = shallowRef<ListByIdQuery>()
  const seat = useSeat(id)

  const me = computed(() => found.value?.me)
  const pupil = computed(() => (me.value?.className ? { ...me.value, ownerId: me.value.id } : null))
  const player = computed(() => pupil.value ?? seat.player.value)
  // The log for screen readers holds the last words played.
  watch(player, (next) => next ?? useAnnouncer().forget())

  const returners = computed((): Returner[] => {
    if (!found.value?.me) return []
    const { me: owner, myStanding, myGuests } = found.value
    const all = [...myGuests, { ...owner, standing: myStanding, joinedAt: null }].reverse()
    const onList = all.flatMap(({ standing, ...rest }) =>
      standing && !standing.isRemoved ? { ...rest, ...standing } : [],
    )
    return onList.map(({ id, name, joinedAt, played, progress }) => {
      const someone = { id, name, ownerId: owner.id }
      const isShared = onList.length > 1 || seat.hasHandedOver(someone)
      return { player: { ...someone, playedBefore: isShared ? played : 0 }, progress, joinedAt }
    })
  })

  const regular = computed(() => {
    const [first, second] = returners.value
    return first?.player.name && !second && !seat.hasHandedOver(first.player) ? first : undefined
  })

  async function load(): Promise<void> {
    found.value = await query(ListByIdDocument, { id })
    const seated = seat.player.value
    const known = returners.value.find(({ player }) => player.id === seated?.id)?.player
    // One who is off the list keeps their seat, to finish their word and to be told why.
    seat.update(known ?? (me.value && seated?.ownerId === me.value.id ? seated : null))
    list.value = found.value.wordList
  }

  async function findNamesakes(name: string): Promise<Returner[]> {
    await load()
    const collator = new Intl.Collator(list.value?.language, { sensitivity: 'accent' })
    return returners.value.filter(
      ({ player }) => player.name && collator.compare(plain(player.name), plain(name)) === 0,
    )
  }

  async function createOwner(): Promise<string> {
    await mutate(CreatePlayerDocument, {})
    // Where cookies are blocked this is refused, before a guest is made whom nobody could play.
    return (await mutateWithRetry(SignInDocument, {})).signIn.player.id
  }

  async function join(name: string): Promise<void> {
    const ownerId = me.value?.id ?? (await createOwner())
    const { createGuest } = await mutate(CreateGuestDocument, { id, name })
    seat.take({ ...createGuest.player, ownerId }, { isNew: true })
  }

  const report = (error: unknown): void => void (problem.value = () => messageOf(error))

  function handOver(): void {
    if (pupil.value) handOverCard(pupil.value.id).catch(report)
    else seat.handOver()
  }

  load().catch(report)
  const isPupil = computed(() => pupil.value !== null)
  return {
    list,
    problem,
    player,
    isPupil,
    isAssigned: computed(() => found.value?.wordList?.isAssigned ?? false),
    regular,
    findNamesakes,
    choose: seat.take,
    join,
    handOver,
  }
}
