// A classic or evil game on an installed list. A new one ends the one before it.
import { pickFresh } from '../../rules/chance.js'
import { isEvil, replace } from '../../rules/game.js'
import { wordsMet } from '../../store/history.js'
import { readAttempts } from '../input.js'
import { refuseOptions, type Kind } from './kind.js'

export const ORDINARY_TRACK = 'ordinary'

const GAMES_WITHOUT_REPEAT = 200

export const ordinary: Kind = {
  resumes: false,
  audience: 'PUBLIC_FEED',

  async plan({ catalogue, defaultAttempts, random }, options) {
    refuseOptions(options, ['date'], 'A game that is not DAILY')
    const { mode, wordListId, category, difficulty } = options
    const maxAttempts = readAttempts(options.maxAttempts ?? defaultAttempts)
    const installed = catalogue.get(wordListId)
    const pool = await installed.poolFor(options)
    const list = installed.partFor(category).label

    return {
      track: ORDINARY_TRACK,
      async deal(sql, player, inProgress) {
        const met = isEvil(options)
          ? []
          : await wordsMet(sql, player.id, list.id, GAMES_WITHOUT_REPEAT)
        return {
          entry: pickFresh(pool, met, GAMES_WITHOUT_REPEAT, random).entry,
          terms: { list, mode, category, difficulty, maxAttempts },
          ends: inProgress.filter(({ kind }) => kind === 'ORDINARY').map(replace),
        }
      },
    }
  },
}
