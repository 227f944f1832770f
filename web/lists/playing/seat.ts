// Who sits at a list in this tab, and who has handed this device over. The server knows who may.
import { StorageSerializers, useLocalStorage, useSessionStorage } from '@vueuse/core'
import { computed, type Ref } from 'vue'

export interface ListPlayer {
  id: string
  name: string | null
  /** The browser's player. If that is someone else, this one is their guest. */
  ownerId: string
  /** How many words they had finished before someone else could sit down. Those are not shown. */
  playedBefore?: number
}

/** Releases before 2.0 stored only `id` and `name` for certain. */
interface Seated extends ListPlayer {
  /** Whom they sat down as. The author may rename them since. */
  person?: string
  /** How often that person had handed over by then. */
  handovers?: number
}

interface Seat {
  /** It outlasts a reload. */
  player: Readonly<Ref<ListPlayer | null>>
  take: (player: ListPlayer, options?: { isNew: boolean }) => void
  /** Keeps the seat for the same player as the server now has them, or frees it. */
  update: (player: ListPlayer | null) => void
  /** Makes way for the next player, in every tab and on every list. */
  handOver: () => void
  /** Whether they have done so since they joined this list. */
  hasHandedOver: (player: ListPlayer) => boolean
}

export const plain = (name: string | null): string => (name ?? '').trim().replace(/\s+/g, ' ')

/** One person is another guest on each list, and only the name connects them. */
const personOf = ({ name, person }: Seated): string => person ?? plain(name).toLowerCase()

export function useSeat(listId: string): Seat {
  const options = { writeDefaults: false, flush: 'sync' } as const
  // By a person, how often they have handed over. By a guest's id, how often that was on joining.
  const handovers = useLocalStorage('hangman.handovers', new Map<string, number>(), options)
  const seated = useSessionStorage<Seated | null>(`hangman.seat.${listId}`, null, {
    ...options,
    serializer: StorageSerializers.object,
  })
  const countFor = (key: string): number => handovers.value.get(key) ?? 0
  const player = computed(() =>
    seated.value && (seated.value.handovers ?? 0) === countFor(personOf(seated.value))
      ? seated.value
      : null,
  )

  return {
    player,
    take(someone, { isNew } = { isNew: false }) {
      const person = personOf(someone)
      if (isNew && countFor(person) > 0) handovers.value.set(someone.id, countFor(person))
      seated.value = { ...someone, person, handovers: countFor(person) }
    },
    update(someone) {
      const before = player.value
      seated.value = before &&
        someone && {
          ...someone,
          playedBefore: before.playedBefore,
          person: personOf(before),
          handovers: before.handovers,
        }
    },
    handOver() {
      const leaver = player.value
      seated.value = null
      if (!leaver) return
      handovers.value.set(personOf(leaver), countFor(personOf(leaver)) + 1)
      // Under whatever name they come back.
      handovers.value.set(leaver.id, -1)
    },
    hasHandedOver: (someone) => countFor(personOf(someone)) > countFor(someone.id),
  }
}
