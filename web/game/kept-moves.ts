// A move stays in the browser's storage until the server has answered it, since a phone closes an
// app without warning. Every move is safe to repeat, so it does not matter if two tabs send one.
import { useEventListener } from '@vueuse/core'
import { client } from '../graphql/client.js'
import { isServerError, isTransient } from '../graphql/errors.js'
import {
  GiveUpDocument,
  GuessDocument,
  type GuessMutation,
  type HintKind,
  type OwnGameFragment,
  TakeHintDocument,
} from '../graphql/generated/operations.js'
import { request } from '../graphql/requests.js'
import type { Call } from '../graphql/useApi.js'

const PREFIX = 'hangman.move.'
const SEND_EVERY_MS = 10_000

export type Move = { kind: 'GUESS'; text: string } | { kind: HintKind | 'GIVE_UP' }

export interface KeptMove {
  move: Move
  gameId: string
  /** Without one, the move is the browser's own player's. */
  guestId: string | undefined
  order: number
}

// Each move has a key of its own, so that two tabs cannot overwrite each other's.
const keyOf = ({ gameId, move }: KeptMove): string => PREFIX + gameId + JSON.stringify(move)

function inStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage)
  } catch {
    // It is blocked or full. The page that made a move still sends it.
    return undefined
  }
}

/** Oldest first. */
const keptMoves = (): KeptMove[] =>
  inStorage((storage) =>
    Object.keys(storage)
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => JSON.parse(storage.getItem(key) ?? '') as KeptMove)
      .sort((a, b) => a.order - b.order),
  ) ?? []

export const movesKeptFor = (id: string): Move[] =>
  keptMoves().flatMap(({ gameId, move }) => (gameId === id ? move : []))

const isKept = (kept: KeptMove): boolean => !!inStorage((storage) => storage.getItem(keyOf(kept)))

export function keep(move: Move, gameId: string, guestId: string | undefined): KeptMove {
  const kept = { move, gameId, guestId, order: (keptMoves().at(-1)?.order ?? 0) + 1 }
  if (!isKept(kept)) inStorage((storage) => storage.setItem(keyOf(kept), JSON.stringify(kept)))
  return kept
}

export const forget = (kept: KeptMove): void =>
  inStorage((storage) => storage.removeItem(keyOf(kept)))

export async function postMove(
  mutate: Call,
  move: Move,
  gameId: string,
): Promise<GuessMutation['guess'] | { game: OwnGameFragment }> {
  if (move.kind === 'GUESS') return (await mutate(GuessDocument, { gameId, text: move.text })).guess
  if (move.kind === 'GIVE_UP') return (await mutate(GiveUpDocument, { gameId })).giveUp
  return (await mutate(TakeHintDocument, { gameId, kind: move.kind })).takeHint
}

/** Tries each kept move once, and gives up on a game at the first that gets no answer. */
export async function sendKeptMoves(skippedGames: (string | undefined)[] = []): Promise<void> {
  const skipped = new Set(skippedGames)
  for (const kept of keptMoves()) {
    const { move, gameId, guestId } = kept
    if (skipped.has(gameId) || !isKept(kept)) continue
    const mutate: Call = (document, variables) =>
      request(client, 'mutation', document, variables, { guestId })
    await postMove(mutate, move, gameId).catch((error: unknown) => {
      if (isTransient(error) || isServerError(error)) skipped.add(gameId)
    })
    if (!skipped.has(gameId)) forget(kept)
  }
}

/** From now on, sends the moves that no page of this tab is sending. */
export function deliverKeptMoves(gamesInHand: () => (string | undefined)[]): void {
  const deliver = (): void => void sendKeptMoves(gamesInHand())
  useEventListener('online', deliver)
  setInterval(deliver, SEND_EVERY_MS)
  deliver()
}
