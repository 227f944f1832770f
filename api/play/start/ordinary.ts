import { pickFresh } from '../../rules/chance.js'
import { replace } from '../../rules/moves.js'
import { Refusal } from '../../rules/refusal.js'
import { wordsMet } from '../../store/history.js'
import type { WordList } from '../../words/word-list.js'
import { readAttempts } from '../input.js'
import type { World } from '../world.js'
import { refuseOptions, type GameOptions, type Opening } from './table.js'

const GAMES_WITHOUT_REPEAT = 200
const CATEGORIES_NAMED = 50

function noMatchingWord({ categories }: WordList, category: string | null): Refusal {
  const refusal = (message: string): Refusal => new Refusal('NO_MATCHING_WORD', message)
  if (categories.length === 0) return refusal('This list has no categories. Leave category out.')
  if (category !== null && categories.includes(category)) {
    return refusal('That category has no word at that difficulty. Try another, or leave it out.')
  }
  const choices = categories.slice(0, CATEGORIES_NAMED).join(', ')
  return refusal(`This list has no such category. Try one of: ${choices}.`)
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
    return table.begin(terms, pickFresh(pool, met, GAMES_WITHOUT_REPEAT, world.random).entry)
  }
}
