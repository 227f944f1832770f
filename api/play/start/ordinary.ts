import { pickFresh } from '../../rules/chance.js'
import { replace } from '../../rules/moves.js'
import { Refusal } from '../../rules/refusal.js'
import { wordsMet } from '../../store/history.js'
import type { WordList } from '../../words/word-list.js'
import { readAttempts } from '../input.js'
import type { World } from '../world.js'
import { refuseOptions, type GameOptions, type Opening } from './table.js'

const GAMES_WITHOUT_REPEAT = 200

function noMatchingWord({ categories }: WordList, category: string | null): Refusal {
  const remedy =
    category !== null && categories.includes(category)
      ? 'Try another difficulty, or none.'
      : `Its categories are: ${categories.slice(0, 50).join(', ') || 'none'}.`
  return new Refusal('NO_MATCHING_WORD', `No word of this list matches. ${remedy}`)
}

export async function openOrdinary(
  world: World,
  list: WordList,
  options: GameOptions,
): Promise<Opening> {
  refuseOptions(options, ['date'], 'A game that is not DAILY')
  const { mode, category, difficulty } = options
  const maxAttempts = readAttempts(options.maxAttempts ?? world.defaultAttempts)
  const terms = { list: list.label, mode, category, difficulty, maxAttempts, date: null }

  const pool = await list.matching(options)
  if (pool.length === 0) throw noMatchingWord(list, category)

  return async (table) => {
    const earlier = table.seated(terms)
    if (earlier) await table.end(replace(earlier))

    const { transaction, player } = table
    const met =
      mode === 'CLASSIC'
        ? await wordsMet(transaction, player.id, list.label.id, GAMES_WITHOUT_REPEAT)
        : []
    return table.begin(terms, pickFresh(pool, met, world.random).entry)
  }
}
