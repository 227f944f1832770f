// Who this browser is. Every tab shares the cookie and none can read it, so each asks the server.
import { useEventListener, useLocalStorage } from '@vueuse/core'
import { computed, nextTick, ref, shallowRef, watch } from 'vue'
import { client, onResult } from '../graphql/client.js'
import { codeOf } from '../graphql/errors.js'
import { MeDocument, type ProfileFragment } from '../graphql/generated/operations.js'
import { createQueue } from '../graphql/queue.js'
import { request } from '../graphql/requests.js'

const MAY_BE_A_CHANGE = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']

interface News {
  id: string
  isSignIn?: boolean
  isLost?: boolean
  /** Of this player or, if there is none, of the one who has left. */
  isPupil?: boolean
}

const profile = shallowRef<ProfileFragment | null>()
const switchCount = ref(0)
/** What the last tab to notice a change tells the others. */
const news = useLocalStorage<News>('hangman.player', { id: '' }, { writeDefaults: false })
// One read at a time, so that the last answer is the newest.
const enqueue = createQueue()

/** This browser's player: undefined until known, null if there is none. */
export const me = computed(() => profile.value)
export const myId = computed(() => profile.value && profile.value.id)

/** Rises whenever what a page shows may be another player's. A newcomer's first game is no switch. */
export const switches = computed(() => switchCount.value)

/** Whether this browser had a player and has none, which whoever uses it has yet to be told. */
export const isPlayerLost = computed(() => profile.value === null && news.value.isLost === true)

/** Whether the last player here was a pupil, whose way back is a card. */
export const wasPupil = computed(() => news.value.isPupil === true)

/** The pupil who has handed this device over, until the server has heard of it. */
export const leavingPupil = useLocalStorage<string | null>('hangman.leaving', null, {
  flush: 'sync',
})

export function acceptLoss(): void {
  if (isPlayerLost.value) noteSignOut()
}

function adopt(player: ProfileFragment | null): void {
  const [before, id] = [myId.value, player?.id ?? '']
  const hasSignedIn = news.value.id === id && news.value.isSignIn
  if (before ? before !== id : before === null && hasSignedIn) switchCount.value++
  profile.value = player
  const isPupil = player ? player.className !== null : wasPupil.value
  if (news.value.id !== id) news.value = { id, isLost: id === '', isPupil }
  else if (isPupil !== wasPupil.value) news.value = { ...news.value, isPupil }
}

export function refreshMe(): Promise<void> {
  return enqueue(async () => adopt((await request(client, 'query', MeDocument, {})).me))
}

/** Waits until `me` is known. */
export async function identified(): Promise<void> {
  // The first read is already in the queue, but may fail.
  await enqueue(() => Promise.resolve())
  if (profile.value === undefined) await refreshMe()
}

/** Comes before a request that would quietly make a new player of a browser that was signed out. */
export async function confirmPlayer(): Promise<void> {
  await (myId.value ? refreshMe() : identified())
  // If the player has changed, `PlayerView` now ends the page, which then sends nothing more.
  await nextTick()
}

export function noteSignIn(id: string): Promise<void> {
  news.value = { id, isSignIn: true }
  return refreshMe()
}

/** A sign-out that was asked for is no loss to tell the next person of. */
export function noteSignOut(): void {
  news.value = { id: '', isPupil: wasPupil.value }
}

/** Keeps `me` true from now on. */
export function followIdentity(): void {
  // A failure is for the page's own requests to report.
  const check = (): void => void refreshMe().catch(() => undefined)

  onResult(({ operation, error }) => {
    const mayBeFirst = operation.kind === 'mutation' && !error && !myId.value
    if (mayBeFirst || MAY_BE_A_CHANGE.includes(codeOf(error) ?? '')) check()
  })
  watch(news, ({ id }) => id !== (myId.value ?? '') && check())
  // GraphiQL and other devices leave no news.
  useEventListener(document, 'visibilitychange', () => document.hidden || check())
  check()
}
