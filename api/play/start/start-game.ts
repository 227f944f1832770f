import { viewGame, type GameView } from '../../rules/view.js'
import { lockGamesInProgress } from '../../store/games.js'
import { addPlayer, lockCaller, type Caller } from '../players.js'
import type { World } from '../world.js'
import { openDaily } from './daily.js'
import { openOrdinary } from './ordinary.js'
import { openShared } from './shared.js'
import { Table, type GameOptions, type Opening } from './table.js'

export interface Started {
  readonly game: GameView
  readonly endedGame: GameView | null
  /** Only if the player is new. */
  readonly token: string | null
}

async function openingFor(world: World, options: GameOptions): Promise<Opening> {
  if (options.mode === 'DAILY') return openDaily(world, options)
  const id = options.wordListId ?? world.catalogue.defaultList.label.id
  const installed = world.catalogue.find(id)
  return installed ? openOrdinary(world, installed, options) : openShared(world, id, options)
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function startGame(
  world: World,
  caller: Caller | null,
  options: GameOptions,
): Promise<Started> {
  const open = await openingFor(world, options)

  return world.database.transaction(async (transaction) => {
    const { player, token } = caller
      ? { player: await lockCaller(transaction, caller.playerId), token: null }
      : await addPlayer(world, transaction, null)
    const inProgress = await lockGamesInProgress(transaction, player.id)
    const table = new Table(world, transaction, player, inProgress)

    const game = viewGame(await open(table))
    const endedGame = table.endedGame && viewGame({ game: table.endedGame, player: table.player })
    return { game, endedGame, token }
  })
}
