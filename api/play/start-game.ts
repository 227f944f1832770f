// Makes a game the player's current one: a new one that its kind deals, or one in progress.
import { randomUUID } from 'node:crypto'
import { newGame, resume, type Game, type GameKind } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import { viewGame, type GameView, type Snapshot } from '../rules/view.js'
import type { Transaction } from '../store/database.js'
import { insertGame, lockGamesInProgress, storeGame } from '../store/games.js'
import { ALL_GAMES, gamesBefore } from '../store/history.js'
import { savePlayer } from '../store/players.js'
import { kindAskedFor, KINDS } from './kinds/index.js'
import type { Deal, GameOptions } from './kinds/kind.js'
import { findOwnGame, record } from './moves.js'
import { lockCaller, type Caller } from './players.js'
import { addPlayerOnce, hashOfRequest } from './request-ids.js'
import { timestamp, type Services } from './services.js'

export interface Started {
  readonly game: GameView
  readonly endedGame: GameView | null
  /** Only if the player is new. */
  readonly token: string | null
}

type Outcome = Pick<Started, 'game'> & Partial<Started>

const NO_TERMS = { category: null, difficulty: null, date: null, position: null }

/** A retry looks among this many of the latest games, as other tabs may have started some since. */
const GAMES_BEFORE_A_RETRY = 5

async function makeCurrent(
  services: Services,
  sql: Transaction,
  { game, player }: Snapshot,
): Promise<Snapshot> {
  const idleSince = player.idleSince === null ? null : timestamp(services)
  const playing = { ...player, currentGameId: game.id, idleSince }
  await savePlayer(sql, playing)
  return { game, player: playing }
}

async function goBack(
  services: Services,
  sql: Transaction,
  { game, player }: Snapshot,
): Promise<GameView> {
  const resumed = await makeCurrent(services, sql, { game: resume(game), player })
  await storeGame(sql, resumed)
  return viewGame(resumed)
}

/** The game that an earlier copy of this request started. */
async function findStarted(
  sql: Transaction,
  playerId: string,
  requestHash: string,
): Promise<Game | undefined> {
  const scope = { playerId, listId: null }
  const latest = await gamesBefore(sql, scope, ALL_GAMES, GAMES_BEFORE_A_RETRY)
  return latest.find(({ game }) => game.requestHash === requestHash)?.game
}

async function begin(
  services: Services,
  sql: Transaction,
  player: Player,
  { kind, track, terms, entry, ends = [] }: Deal & { kind: GameKind; track: string },
  requestHash: string | undefined,
): Promise<Outcome> {
  let ended: Game | undefined
  for (const game of ends) ({ game: ended, player } = await record(services, sql, { game, player }))

  const origin = { id: randomUUID(), playerId: player.id, kind, startedAt: timestamp(services) }
  const game = newGame({ ...origin, ...NO_TERMS, ...terms, requestHash }, entry)
  await insertGame(sql, game, track)
  const snapshot = await makeCurrent(services, sql, { game, player })
  sql.announce({ kind: 'game', snapshot })
  return { game: viewGame(snapshot), endedGame: ended ? viewGame({ game: ended, player }) : null }
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function startGame(
  services: Services,
  caller: Caller | null,
  options: GameOptions,
  requestId: string | null = null,
): Promise<Started> {
  const kind = kindAskedFor(services, options)
  const plan = await KINDS[kind].plan(services, options, caller?.playerId ?? null)
  const { track } = plan
  const requestHash = hashOfRequest(requestId, options)

  async function findOrDeal(sql: Transaction, player: Player): Promise<Outcome> {
    const inProgress = await lockGamesInProgress(sql, player.id)
    const started = requestHash ? await findStarted(sql, player.id, requestHash) : undefined
    if (started && (started.ending || started.id === player.currentGameId))
      return { game: viewGame({ game: started, player }) }

    const game = inProgress.get(track)
    const isResumed = game && (started || KINDS[kind].resumes)
    const dealt = isResumed
      ? { game, player }
      : await plan.deal(sql, player, [...inProgress.values()])
    if (!('game' in dealt))
      return begin(services, sql, player, { ...dealt, kind, track }, requestHash)
    return { game: dealt.game.ending ? viewGame(dealt) : await goBack(services, sql, dealt) }
  }

  return services.database.transaction(async (sql) => {
    const { player, token } = caller
      ? { player: await lockCaller(sql, caller.playerId), token: null }
      : await addPlayerOnce(services, sql, requestId)
    return { endedGame: null, ...(await findOrDeal(sql, player)), token }
  })
}

/** A finished game never becomes current again: a look at the daily word would show it to watchers. */
export async function resumeGame(
  services: Services,
  caller: Caller,
  id: string,
): Promise<GameView> {
  const resumed = await services.database.transaction(async (sql) => {
    const player = await lockCaller(sql, caller.playerId)
    if (player.currentGameId === id) return null
    const inProgress = await lockGamesInProgress(sql, player.id)
    const game = [...inProgress.values()].find((each) => each.id === id)
    return game ? goBack(services, sql, { game, player }) : null
  })
  return resumed ?? viewGame(await findOwnGame(services, caller, id))
}
