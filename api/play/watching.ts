import type { Feed } from '../live/feed.js'
import { nothingToWatch, type Target } from '../live/watch.js'
import { isOrdinary, isShared, type Game } from '../rules/game.js'
import { Refusal } from '../rules/refusal.js'
import { viewGame, type GameView } from '../rules/view.js'
import type { Database } from '../store/database.js'
import { gamesInProgressOn } from '../store/games.js'
import { findSharedList } from '../store/shared-lists.js'
import { getCurrentGame, getGame } from './games.js'
import { badInput } from './input.js'
import { getListByResultsId } from './lists.js'
import { getPlayer, type Caller } from './players.js'
import type { World } from './world.js'

export interface WatchRequest {
  readonly gameId?: string | null
  readonly playerId?: string | null
  readonly resultsId?: string | null
  readonly all?: boolean | null
}

// Each kind has its own topics, or a list's public id could be watched as if it were a player's.
const READERS = { game: readGame, player: readPlayer, list: readList }
type Kind = keyof typeof READERS

const topicOf = (kind: string, id: string): string => `${kind}:${id}`
const PUBLIC_FEED = 'all'

function topicsOf(game: Game): string[] {
  const topics = [topicOf('game', game.id), topicOf('player', game.playerId)]
  if (isOrdinary(game)) topics.push(PUBLIC_FEED)
  if (isShared(game.list)) topics.push(topicOf('list', game.list.id))
  return topics
}

/** Passes what is stored, by this process or another, on to the watchers. */
export function relayChanges(database: Database, feed: Feed): void {
  function remove(id: string): void {
    for (const kind of Object.keys(READERS)) feed.remove(topicOf(kind, id))
  }
  database.listen({
    onChange(change) {
      if (change.kind === 'removal') for (const id of change.ids) remove(id)
      else feed.publish(topicsOf(change.snapshot.game), () => viewGame(change.snapshot))
    },
    onGap: () => feed.catchUp(),
  })
}

async function readGame(world: World, id: string): Promise<GameView[] | null> {
  const game = await getGame(world, id)
  return game && [game]
}

async function readPlayer(world: World, id: string): Promise<GameView[] | null> {
  const game = await getCurrentGame(world, id)
  if (game) return [game]
  return (await getPlayer(world, id)) && []
}

async function readList({ database }: World, id: string): Promise<GameView[] | null> {
  if (!(await findSharedList(database, id))) return null
  return (await gamesInProgressOn(database, id)).map(viewGame)
}

function follow(world: World, kind: Kind, id: string): Target {
  return {
    topic: topicOf(kind, id),
    endsWithGame: kind === 'game',
    async read() {
      const games = await READERS[kind](world, id)
      await world.database.caughtUp()
      return games
    },
  }
}

export async function findTarget(
  world: World,
  { gameId = null, playerId = null, resultsId = null, all = null }: WatchRequest,
  requireCaller: () => Promise<Caller>,
): Promise<Target> {
  if ([gameId, playerId, resultsId, all || null].filter((given) => given !== null).length > 1) {
    throw badInput('Give at most one of gameId, playerId, resultsId and all.')
  }
  if (gameId !== null) return follow(world, 'game', gameId)
  if (resultsId !== null) {
    const list = await getListByResultsId(world, resultsId)
    if (!list) throw nothingToWatch()
    return follow(world, 'list', list.id)
  }
  if (!all) return follow(world, 'player', playerId ?? (await requireCaller()).playerId)

  if (!world.hasPublicFeed) {
    throw new Refusal('FORBIDDEN', 'Watching all games needs a server started with --public-feed.')
  }
  return { topic: PUBLIC_FEED, endsWithGame: false, read: () => Promise.resolve([]) }
}
