import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import type { Review } from '../rules/solver/review.js'
import { viewGame, type GameView } from '../rules/view.js'
import { findGame, findGameOnTrack } from '../store/games.js'
import { ALL_GAMES, gamesBefore } from '../store/history.js'
import { findPlayer } from '../store/players.js'
import { KINDS, trackOfList } from './kinds/index.js'
import type { Caller } from './players.js'
import type { Services } from './services.js'

export interface PageRequest {
  readonly first: number
  readonly after?: string | null
}

export interface Page<Node = GameView> {
  readonly nodes: readonly Node[]
  readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null }
}

export async function getGame(services: Services, id: string): Promise<GameView | null> {
  const found = await findGame(services.database, id)
  return found && viewGame(found)
}

export async function getCurrentGame(
  services: Services,
  playerId: string,
  isOwn = false,
): Promise<GameView | null> {
  const id = (await findPlayer(services.database, playerId))?.currentGameId
  const game = id ? await getGame(services, id) : null
  return game && (isOwn || KINDS[game.kind].audience !== 'NOBODY') ? game : null
}

export async function getUnfinishedGame(
  services: Services,
  { playerId }: Caller,
  listId: string | null,
): Promise<GameView | null> {
  const found = await findGameOnTrack(services.database, playerId, trackOfList(services, listId))
  return found && viewGame(found)
}

const toCursor = (number: number): string => Buffer.from(`game:${number}`).toString('base64url')

export function fromCursor(cursor: string | null): number {
  if (cursor === null) return ALL_GAMES
  const digits = /^game:(\d{1,15})$/.exec(Buffer.from(cursor, 'base64url').toString())?.[1]
  if (digits === undefined)
    throw new Refusal('BAD_PAGE', '"after" must be the endCursor of an earlier page.')
  return Number(digits)
}

/** `found` holds one more than `size` if there is a next page. */
export function pageOf<Row extends { number: number }, Node>(
  found: readonly Row[],
  size: number,
  toNode: (row: Row) => Node,
): Page<Node> {
  const rows = found.slice(0, size)
  const last = rows.at(-1)
  return {
    nodes: rows.map(toNode),
    pageInfo: { hasNextPage: found.length > size, endCursor: last ? toCursor(last.number) : null },
  }
}

export async function getPage(
  services: Services,
  playerId: string,
  listId: string | null,
  request: PageRequest,
): Promise<Page> {
  const { first, after = null } = request
  if (first < 0) throw new Refusal('BAD_PAGE', '"first" cannot be negative.')
  if (first > LIMITS.pageSize) {
    const message = `A page has at most ${LIMITS.pageSize} games. Use "after" for the next.`
    throw new Refusal('PAGE_TOO_LARGE', message, { limit: LIMITS.pageSize })
  }

  const found = await gamesBefore(
    services.database,
    { playerId, listId },
    fromCursor(after),
    first + 1,
  )
  return pageOf(found, first, viewGame)
}

// The watchers of a change share its view, and so its review.
const reviews = new WeakMap<GameView, Promise<Review>>()

/** `charge` is called if there is a review to give, and may refuse it by throwing. */
export function getReview(
  services: Services,
  game: GameView,
  charge: () => void,
): Promise<Review> | null {
  const list = services.catalogue.find(game.wordList.id)
  if (game.word === null || list?.label.language !== game.wordList.language) return null
  if (game.category !== null && !list.categories.includes(game.category)) return null
  charge()
  const review = reviews.get(game) ?? list.review(game.word, game)
  reviews.set(game, review)
  return review
}
