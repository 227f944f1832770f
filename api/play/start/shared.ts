import { pick } from '../../rules/chance.js'
import { Refusal } from '../../rules/refusal.js'
import { wordsMet } from '../../store/history.js'
import { entriesOf, findSharedList } from '../../store/shared-lists.js'
import { badInput } from '../input.js'
import type { World } from '../world.js'
import { refuseOptions, type GameOptions, type Opening } from './table.js'

export async function openShared(world: World, id: string, options: GameOptions): Promise<Opening> {
  const list = await findSharedList(world.database, id)
  const entries = await entriesOf(world.database, id)
  if (!list || entries.length === 0) {
    throw new Refusal(
      'NOT_FOUND',
      'There is no such list. It may have been deleted; see wordLists.',
    )
  }
  if (options.mode !== 'CLASSIC') throw badInput('A shared list is played in CLASSIC mode only.')
  refuseOptions(options, ['category', 'difficulty', 'maxAttempts', 'date'], 'A shared list')
  const terms = {
    list: list.wordList,
    mode: options.mode,
    maxAttempts: list.maxAttempts,
    date: null,
  }

  return async (table) => {
    const unfinished = table.seated(terms)
    if (unfinished) return table.resume(unfinished)

    const met = new Set(await wordsMet(table.transaction, table.player.id, id, list.size))
    const unplayed = entries.filter(({ word }) => !met.has(word))
    if (unplayed.length === 0) {
      throw new Refusal('LIST_FINISHED', 'You have played every word of this list. See myGames.')
    }
    return table.begin({ ...terms, position: met.size + 1 }, pick(unplayed, world.random))
  }
}
