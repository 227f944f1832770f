import type { Topic, Versioned } from '../live/feed.js'
import { nothingToWatch, type Target } from '../live/watch.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import {
  viewGame,
  viewPlayer,
  type GameView,
  type PlayerView,
  type Snapshot,
} from '../rules/view.js'
import { findPlayer } from '../store/players.js'
import { findByResultsId, findSharedList } from '../store/shared-lists.js'
import { latestGamesOn } from '../store/standings.js'
import { relayClasses } from './classes/watching.js'
import { getCurrentGame, getGame } from './games.js'
import { KINDS } from './kinds/index.js'
import { MissedGames } from './missed-games.js'
import { getPlayer, type Caller } from './players.js'
import { RoomRelay } from './rooms/watching.js'
import type { Services } from './services.js'
import { relayResults } from './watching-results.js'

export interface WatchRequest {
  readonly gameId?: string | null
  readonly playerId?: string | null
  readonly resultsId?: string | null
  readonly all?: boolean | null
}

// Each subject has its own topics, or a list's public id could be watched as if it were a player's.
const READERS = { game: readGame, player: readPlayer, list: readList }
type Subject = keyof typeof READERS

const topicOf = (subject: string, id: string): Topic<GameView> => `${subject}:${id}`
const PUBLIC_FEED = 'all'

type Named = PlayerView & Versioned

const nameTopic = (playerId: string): Topic<Named> => `name:${playerId}`
const viewNamed = (player: Player): Named => ({
  ...viewPlayer(player),
  version: 1 + (player.renames ?? 0),
})

function topicsOf({ game, player }: Snapshot): Topic<GameView>[] {
  const topics = [topicOf('game', game.id)]
  const { audience } = KINDS[game.kind]
  if (audience !== 'NOBODY') topics.push(topicOf('player', game.playerId))
  // The feed would hand a pupil's name and id to strangers.
  if (audience === 'PUBLIC_FEED' && player.classId === undefined) topics.push(PUBLIC_FEED)
  if (audience === 'LIST_RESULTS') topics.push(topicOf('list', game.list.id))
  return topics
}

/** Passes what is stored, by this process or another, on to the watchers. */
export function relayChanges(services: Services): void {
  const { database, feed } = services
  const rooms = new RoomRelay(services)
  function remove(id: string): void {
    for (const subject of Object.keys(READERS)) feed.remove(topicOf(subject, id))
    feed.remove(nameTopic(id))
  }
  database.listen({
    onChange(change) {
      relayResults(feed, change)
      relayClasses(feed, change)
      rooms.follow(change)
      if (change.kind === 'removal') for (const id of change.ids) remove(id)
      if (change.kind === 'renaming') {
        feed.publish([nameTopic(change.player.id)], () => viewNamed(change.player))
      }
      if (change.kind === 'game') {
        feed.publish(topicsOf(change.snapshot), () => viewGame(change.snapshot))
      }
    },
    onGap: () => feed.catchUp(),
  })
}

async function readGame(services: Services, id: string): Promise<GameView[] | null> {
  const game = await getGame(services, id)
  return game && [game]
}

async function readPlayer(services: Services, id: string): Promise<GameView[] | null> {
  const game = await getCurrentGame(services, id)
  if (game) return [game]
  return (await getPlayer(services, id)) && []
}

async function readList({ database }: Services, id: string): Promise<GameView[] | null> {
  if (!(await findSharedList(database, id))) return null
  const latest = await latestGamesOn(database, id)
  return latest.filter(({ game }) => game.status === 'IN_PROGRESS').map(viewGame)
}

function follow(services: Services, subject: Subject, id: string): Target<GameView> {
  const missed = subject === 'game' ? undefined : new MissedGames(services, subject, id)
  const readPresent = (): Promise<GameView[] | null> => READERS[subject](services, id)
  return {
    topic: topicOf(subject, id),
    note: (game) => missed?.note(game),
    isLast: ({ status }) => subject === 'game' && status !== 'IN_PROGRESS',
    async read() {
      const games = await (missed?.before(readPresent) ?? readPresent())
      await services.database.caughtUp()
      return games
    },
  }
}

export async function findGames(
  services: Services,
  { gameId = null, playerId = null, resultsId = null, all = null }: WatchRequest,
  requireCaller: () => Promise<Caller>,
): Promise<Target<GameView>> {
  if ([gameId, playerId, resultsId, all || null].filter((given) => given !== null).length > 1) {
    const message = 'Give at most one of gameId, playerId, resultsId and all.'
    throw new Refusal('CONFLICTING_ARGUMENTS', message)
  }
  if (gameId !== null) return follow(services, 'game', gameId)
  if (resultsId !== null) {
    const list = await findByResultsId(services.database, resultsId)
    if (!list) throw nothingToWatch()
    return follow(services, 'list', list.wordList.id)
  }
  if (!all) return follow(services, 'player', playerId ?? (await requireCaller()).playerId)

  if (!services.hasPublicFeed) {
    const message = 'Watching all games needs a server started with --public-feed.'
    throw new Refusal('PUBLIC_FEED_OFF', message)
  }
  return { topic: PUBLIC_FEED, read: () => Promise.resolve([]) }
}

export function followName({ database }: Services, playerId: string): Target<Named> {
  return {
    topic: nameTopic(playerId),
    async read() {
      const player = await findPlayer(database, playerId)
      return player && [viewNamed(player)]
    },
  }
}
