// The words of a shared list, each once, counted in its author's results.
import { pick } from '../../rules/chance.js'
import { Refusal } from '../../rules/refusal.js'
import type { Reader } from '../../store/database.js'
import { ALL_GAMES, gamesBefore, wordsMet } from '../../store/history.js'
import { entriesOf, findSharedList } from '../../store/shared-lists.js'
import { admit, countResult } from '../standings.js'
import { refuseOptions, type Kind } from './kind.js'

/**
 * The number of a player's next word, once words that they played have left the list. It waits for
 * them to catch up rather than run backwards. One who had come to the end counts afresh.
 */
async function nextNumber(
  sql: Reader,
  scope: { playerId: string; listId: string },
  played: number,
  size: number,
): Promise<number> {
  const [latest] = await gamesBefore(sql, scope, ALL_GAMES, 1)
  const shown = latest?.game.wordNumber ?? latest?.game.position ?? 0
  // A game of 1.1 does not say how many words were to follow it.
  const wasLast = (latest?.game.wordsAfter ?? size - shown) <= 0
  return wasLast ? played + 1 : Math.max(played + 1, Math.min(shown, size))
}

export const shared: Kind = {
  resumes: true,
  audience: 'LIST_RESULTS',

  async plan({ database, random }, options) {
    const { mode, wordListId } = options
    const list = wordListId === null ? null : await findSharedList(database, wordListId)
    const entries = list ? await entriesOf(database, list.wordList.id) : []
    if (!list || entries.length === 0) {
      const message = 'There is no such list. It may have been deleted; see wordLists.'
      throw new Refusal('UNKNOWN_LIST', message)
    }
    if (mode !== 'CLASSIC') {
      throw new Refusal('CONFLICTING_ARGUMENTS', 'A shared list is played in CLASSIC mode only.')
    }
    refuseOptions(options, ['category', 'difficulty', 'maxAttempts', 'date'], 'A shared list')
    const { wordList, maxAttempts } = list

    return {
      track: wordList.id,
      async deal(sql, player) {
        await admit(sql, wordList, player)
        // After an edit, these may be more than the list has now.
        const met = new Set(await wordsMet(sql, player.id, wordList.id, ALL_GAMES))
        const unplayed = entries.filter(({ id }) => !met.has(id))
        if (unplayed.length === 0) {
          const message = 'You have played every word of this list. See myGames.'
          throw new Refusal('ALL_WORDS_PLAYED', message)
        }
        const played = entries.length - unplayed.length
        const scope = { playerId: player.id, listId: wordList.id }
        const wordNumber =
          played < met.size ? await nextNumber(sql, scope, played, entries.length) : undefined
        const place = { position: met.size + 1, wordNumber, wordsAfter: unplayed.length - 1 }
        const terms = { list: wordList, mode, maxAttempts, ...place }
        const entry = pick(unplayed, random)
        return { entry, terms: entry.id === entry.word ? terms : { ...terms, entryId: entry.id } }
      },
    }
  },

  recordEnd: countResult,
}
