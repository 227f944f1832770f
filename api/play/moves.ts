import assert from 'node:assert/strict'
import { parseGuess } from '../rules/parsed-guess.js'
import { guessAgainstEvil } from '../rules/solver/evil.js'
import * as rules from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { describeRepeat } from '../rules/messages.js'
import { countGame, totalScore } from '../rules/player.js'
import { findGuess, type Guess, type HintKind } from '../rules/puzzle.js'
import { Refusal } from '../rules/refusal.js'
import { viewGame, type GameView, type Snapshot } from '../rules/view.js'
import type { Transaction } from '../store/database.js'
import { storeGame, VersionConflict } from '../store/games.js'
import { findPlayer, savePlayer } from '../store/players.js'
import { inSlices } from '../turns.js'
import { dismissGuests } from './erasure.js'
import { KINDS } from './kinds/index.js'
import { lockCaller, type Caller } from './players.js'
import { collectIfMissed } from './practice/collecting.js'
import { timestamp, type Services } from './services.js'

export interface GuessResult {
  readonly outcome: 'HIT' | 'MISS' | 'REPEATED'
  readonly message: string
  readonly guess: Guess
  readonly game: GameView
}

type Move = (game: rules.Game) => rules.Game | Promise<rules.Game>

async function currentGameId({ database }: Services, { playerId }: Caller): Promise<string> {
  const id = (await findPlayer(database, playerId))?.currentGameId
  if (!id) throw new Refusal('NO_GAME_YET', 'You have no game yet. Run startGame first.')
  return id
}

export async function findOwnGame(
  services: Services,
  caller: Caller,
  id: string,
): Promise<Snapshot> {
  const found = await services.database.guessPath.findGame(id)
  if (!found)
    throw new Refusal('UNKNOWN_GAME', 'There is no such game. Run startGame for a new one.')
  if (found.game.playerId !== caller.playerId) {
    throw new Refusal(
      'NOT_YOUR_GAME',
      "This is another player's game. You can watch it, not play it.",
    )
  }
  return found
}

/**
 * Stores and announces a game's next version. If that ends the game, the player must be locked,
 * and the caller saves the scored player that comes back.
 */
export async function record(
  services: Services,
  sql: Transaction,
  played: Snapshot,
): Promise<Snapshot> {
  const { game, player } = played
  if (game.status === 'IN_PROGRESS') {
    await storeGame(sql, played)
    return played
  }
  const kind = KINDS[game.kind]
  const counted = countGame(player.stats, game)
  const stats = (await kind.countEnd?.(sql, game, counted)) ?? counted
  const ending = { at: timestamp(services), totalScore: totalScore(stats) }
  const ended = { game: { ...game, ending }, player: { ...player, stats } }
  await storeGame(sql, ended)
  await kind.recordEnd?.(sql, ended.game)
  return ended
}

async function store(services: Services, played: Snapshot): Promise<Snapshot> {
  const { game, player } = played
  // Most moves leave the player as they are, and are one write.
  if (game.status === 'IN_PROGRESS' && player.idleSince === null) {
    await services.database.guessPath.storeMove(played)
    return played
  }
  const result = await services.database.transaction(async (transaction) => {
    const active = { ...(await lockCaller(transaction, player.id)), idleSince: null }
    const stored = await record(services, transaction, { game, player: active })
    await collectIfMissed(transaction, game, services.now())
    await savePlayer(transaction, stored.player)
    return stored
  })
  if (player.isGuest && game.status !== 'IN_PROGRESS') await dismissGuests(services, [player.id])
  return result
}

/** Reads the game, applies the move and stores it; if another move came between, starts over. */
async function play(
  services: Services,
  caller: Caller,
  gameId: string | null,
  move: Move,
): Promise<{ snapshot: Snapshot; isChanged: boolean }> {
  const id = gameId ?? (await currentGameId(services, caller))
  for (;;) {
    const before = await findOwnGame(services, caller, id)
    const game = await move(before.game)
    if (game === before.game) return { snapshot: before, isChanged: false }
    try {
      return { snapshot: await store(services, { game, player: before.player }), isChanged: true }
    } catch (error) {
      if (!(error instanceof VersionConflict)) throw error
    }
  }
}

export async function guess(
  services: Services,
  caller: Caller,
  gameId: string | null,
  text: string,
): Promise<GuessResult> {
  const { snapshot, isChanged } = await play(services, caller, gameId, async (game) => {
    const parsed = parseGuess(text, languageOf(game.list.language))
    if (!rules.isEvil(game)) return rules.guess(game, parsed)
    const pool = await services.catalogue.findUnchanged(game.list)?.matching(game)
    return inSlices(guessAgainstEvil(game, parsed, pool ?? [], services.random))
  })

  const game = viewGame(snapshot)
  const last = game.guesses.at(-1)
  if (isChanged && last) {
    return { outcome: last.isHit ? 'HIT' : 'MISS', message: game.message, guess: last, game }
  }
  const language = languageOf(game.wordList.language)
  const parsed = parseGuess(text, language)
  const earlier = findGuess(snapshot.game, parsed, language)
  assert(earlier, 'Only a repeat leaves a game unchanged')
  return { outcome: 'REPEATED', message: describeRepeat(parsed), guess: earlier, game }
}

export async function takeHint(
  services: Services,
  caller: Caller,
  gameId: string | null,
  kind: HintKind,
): Promise<GameView> {
  const move: Move = (game) => rules.takeHint(game, kind, services.random)
  return viewGame((await play(services, caller, gameId, move)).snapshot)
}

export async function giveUp(
  services: Services,
  caller: Caller,
  gameId: string | null,
): Promise<GameView> {
  return viewGame((await play(services, caller, gameId, rules.giveUp)).snapshot)
}
