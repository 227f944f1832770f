import { computed, inject, type InjectionKey, provide, ref, type Ref, shallowRef, watch } from 'vue'
import { codeOf } from '../../graphql/errors.js'
import { RoomUpdatedDocument } from '../../graphql/generated/operations.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { usePage } from '../../ui/page.js'
import {
  findMember,
  LEADERS,
  type Member,
  type Own,
  podiumOf,
  type Reply,
  type Room,
  type Scope,
  scopeFor,
  withReply,
} from '../room.js'
import { hasUnseenMove } from '../seat.js'
import { useCountdown } from './useCountdown.js'
import { useVisitReader, type Visit } from './useVisit.js'

export interface LiveRoom {
  room: Readonly<Ref<Room>>
  own: Ref<Own>
  /** The members of this browser's player. */
  mine: Readonly<Ref<Member[]>>
  secondsLeft: Readonly<Ref<number | null>>
  /** Set while a phone lists every member, which it otherwise does not receive. */
  isListingEveryone: Ref<boolean>
  /** Brings the room up to a guess's reply, even if no event comes. */
  catchUpWith: (reply: Reply['room']) => Promise<void>
  /** Runs a request once those before it are done. A refusal is thrown. */
  send: (request: () => Promise<unknown>) => Promise<void>
  /** Like `send`, for a request that changes who or what this device is in the room. */
  sendAndRead: (request: () => Promise<unknown>) => Promise<void>
}

const LIVE_ROOM: InjectionKey<LiveRoom> = Symbol()

/** After these, the device may no longer be who it thinks it is. */
const OUT_OF_PLACE = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']

/** Keeps a room up to date for every component below. `onLost` gets no error if it has closed. */
export function provideRoom(
  first: Visit,
  isPhone: boolean,
  onLost: (error?: unknown) => void,
): void {
  const roomId = first.room.id
  const readVisit = useVisitReader(roomId)
  // One queue, so that what is read of the device's own place is never older than a reply.
  const { enqueue } = usePage()
  const room = shallowRef(first.room)
  const own = shallowRef(first.own)
  const isListingEveryone = ref(false)

  const mine = computed(() => own.value.members.map((old) => findMember(room.value, old.id) ?? old))
  const leaders = computed(() => {
    const hasLargeTie =
      room.value.phase === 'FINISHED' && podiumOf(room.value).length >= LEADERS.phone
    if (!isPhone || isListingEveryone.value || hasLargeTie) return LEADERS.everyone
    return own.value.isHost && room.value.phase === 'LOBBY' ? LEADERS.hostInLobby : LEADERS.phone
  })
  const scope = computed<Scope>((old) => {
    const memberIds = own.value.members.map(({ id }) => id)
    const latest = scopeFor(room.value.memberCount, { memberIds, leaders: leaders.value })
    // Only a real change subscribes anew.
    return old && JSON.stringify(old) === JSON.stringify(latest) ? old : latest
  })

  async function read(): Promise<void> {
    const visit = await readVisit(scope.value)
    if (visit) own.value = visit.own
    else onLost()
    if (visit && visit.room.version > room.value.version) room.value = visit.room
  }

  async function catchUpWith(reply: Reply['room']): Promise<void> {
    if (reply.version <= room.value.version) return
    if (reply.step === room.value.step) room.value = withReply(room.value, reply)
    // A new step's event is sent along with the reply, so it has usually come by now.
    else await read()
  }

  const isStandIn = (): boolean => mine.value.some(({ id }) => id === room.value.standIn?.id)

  const isBehind = (): boolean =>
    own.value.isHost !== (own.value.isCreator || isStandIn()) ||
    room.value.language !== own.value.language ||
    own.value.members.some(({ id }) => !findMember(room.value, id)) ||
    mine.value.some((member) => hasUnseenMove(room.value, own.value, member))

  const readIf = (isNeeded: () => boolean): void =>
    void enqueue(async () => (isNeeded() ? read() : undefined)).catch(onLost)

  async function send(request: () => Promise<unknown>): Promise<void> {
    try {
      await enqueue(() => request().then(() => undefined))
    } catch (error) {
      readIf(() => OUT_OF_PLACE.includes(codeOf(error) ?? ''))
      throw error
    }
  }

  let isFirstEvent = true
  const { refusal } = useUpdates(
    RoomUpdatedDocument,
    'roomId',
    () => roomId,
    ({ roomUpdated }, isAfterGap) => {
      // The same version comes again, with other members, when the scope has changed.
      if (roomUpdated.version >= room.value.version) room.value = roomUpdated
      const hasMissedEvents = isAfterGap && !isFirstEvent
      isFirstEvent = false
      readIf(() => hasMissedEvents || isBehind())
    },
    scope,
  )
  watch(refusal, (error) => error && onLost(codeOf(error) === 'NOT_FOUND' ? undefined : error))

  provide(LIVE_ROOM, {
    ...{ room, own, mine, isListingEveryone, catchUpWith, send },
    sendAndRead: (request) => send(() => request().then(read)),
    secondsLeft: useCountdown(
      () => room.value.deadline,
      () => own.value.clockLead,
    ),
  })
}

export function useRoom(): LiveRoom {
  const live = inject(LIVE_ROOM)
  if (!live) throw new Error('This component belongs inside a RoomProvider.')
  return live
}
