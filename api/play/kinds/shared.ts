// The words of a shared list, each once, counted in its author's results.
import { pick } from '../../rules/chance.js'
import { Refusal } from '../../rules/refusal.js'
import { ALL_GAMES, wordsMet } from '../../store/history.js'
import { entriesOf, findSharedList } from '../../store/shared-lists.js'
import { admit, countResult } from '../standings.js'
import { refuseOptions, type Kind } from './kind.js'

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
        const terms = { list: wordList, mode, maxAttempts, position: met.size + 1 }
        const entry = pick(unplayed, random)
        return { entry, terms: entry.id === entry.word ? terms : { ...terms, entryId: entry.id } }
      },
    }
  },

  recordEnd: countResult,
}
