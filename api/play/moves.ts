import { readAttempt, type Attempt } from '../rules/attempt.js'
import { guessAgainstEvil } from '../rules/evil.js'
import type { Game, HintKind } from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { describeRepeat } from '../rules/messages.js'
import * as rules from '../rules/moves.js'
import { Refusal } from '../rules/refusal.js'
import { viewGame, type GameView, type Snapshot } from '../rules/view.js'
import { findGame, VersionConflict } from '../store/games.js'
import { findPlayer, savePlayer } from '../store/players.js'
import { inSlices } from '../words/slices.js'
import { lockCaller, type Caller } from './players.js'
import { record } from './record.js'
import type { World } from './world.js'

export interface GuessResult {
  readonly outcome: 'HIT' | 'MISS' | 'REPEATED'
  readonly message: string
  readonly game: GameView
}

type Move = (game: Game) => Game | Promise<Game>

async function currentGameId({ database }: World, { playerId }: Caller): Promise<string> {
  const id = (await findPlayer(database, playerId))?.currentGameId
  if (!id) throw new Refusal('NOT_FOUND', 'You have no game yet. Run startGame first.')
  return id
}

async function findOwnGame(world: World, caller: Caller, id: string): Promise<Snapshot> {
  const found = await findGame(world.database, id)
  if (!found) throw new Refusal('NOT_FOUND', 'There is no such game. Run startGame for a new one.')
  if (found.game.playerId !== caller.playerId) {
    throw new Refusal('FORBIDDEN', "This is another player's game. You can watch it, not play it.")
  }
  return found
}

function store(world: World, { game, player }: Snapshot): Promise<Snapshot> {
  return world.database.transaction(async (transaction) => {
    // Most moves leave the player as they are, and are one write.
    if (game.status === 'IN_PROGRESS' && player.idleSince === null) {
      return record(world, transaction, game, player)
    }
    const active = { ...(await lockCaller(transaction, player.id)), idleSince: null }
    const stored = await record(world, transaction, game, active)
    await savePlayer(transaction, stored.player)
    return stored
  })
}

/** Reads the game, applies the move and stores it; if another move came between, starts over. */
async function play(
  world: World,
  caller: Caller,
  gameId: string | null,
  move: Move,
): Promise<{ snapshot: Snapshot; isChanged: boolean }> {
  const id = gameId ?? (await currentGameId(world, caller))
  for (;;) {
    const before = await findOwnGame(world, caller, id)
    const game = await move(before.game)
    if (game === before.game) return { snapshot: before, isChanged: false }
    try {
      return { snapshot: await store(world, { game, player: before.player }), isChanged: true }
    } catch (error) {
      if (!(error instanceof VersionConflict)) throw error
    }
  }
}

export async function guess(
  world: World,
  caller: Caller,
  gameId: string | null,
  text: string,
): Promise<GuessResult> {
  const attemptAt = (game: Game): Attempt => readAttempt(text, languageOf(game.list.language))

  const { snapshot, isChanged } = await play(world, caller, gameId, async (game) => {
    const attempt = attemptAt(game)
    if (game.mode !== 'EVIL') return rules.guess(game, attempt)
    const pool = await world.catalogue.findUnchanged(game.list)?.matching(game)
    return inSlices(guessAgainstEvil(game, attempt, pool ?? [], world.random))
  })

  const game = viewGame(snapshot)
  if (!isChanged) {
    return { outcome: 'REPEATED', message: describeRepeat(attemptAt(snapshot.game)), game }
  }
  return { outcome: game.guesses.at(-1)?.isHit ? 'HIT' : 'MISS', message: game.message, game }
}

export async function takeHint(
  world: World,
  caller: Caller,
  gameId: string | null,
  kind: HintKind,
): Promise<GameView> {
  const move: Move = (game) => rules.takeHint(game, kind, world.random)
  return viewGame((await play(world, caller, gameId, move)).snapshot)
}

export async function giveUp(
  world: World,
  caller: Caller,
  gameId: string | null,
): Promise<GameView> {
  return viewGame((await play(world, caller, gameId, rules.giveUp)).snapshot)
}
