// The player's word that has been due longest, with its clue free.
import { randomUUID } from 'node:crypto'
import { abandon } from '../../rules/game.js'
import { afterGame } from '../../rules/practice.js'
import { Refusal } from '../../rules/refusal.js'
import * as stored from '../../store/practice.js'
import { refuseOptions, type Kind } from './kind.js'

function nothingDue(dueAt: number | null): Refusal {
  if (dueAt === null) return new Refusal('NOTHING_DUE', 'You have no words to learn. Play a game.')
  const nextDueAt = new Date(dueAt).toISOString()
  return new Refusal('NOTHING_DUE', `No word is due until ${nextDueAt}.`, { nextDueAt })
}

export const practice: Kind = {
  // Only while its word is still the player's, which the deal finds out.
  resumes: false,
  // A watcher's screen would go on showing the word while it is covered for spelling.
  audience: 'NOBODY',

  plan({ defaultAttempts: maxAttempts, now }, options) {
    const given = ['wordListId', 'category', 'difficulty', 'maxAttempts', 'date'] as const
    refuseOptions(options, [...given], 'Practice')

    return {
      track: 'practice',
      async deal(sql, player, inProgress) {
        const unfinished = inProgress.filter(({ kind }) => kind === 'PRACTICE')
        const dealt = await stored.findDealtWord(sql, player.id)
        const game = unfinished.find(({ id }) => id === dealt?.gameId)
        if (game) return { game, player }

        const [word] = await stored.wordsToLearn(sql, player.id, 1)
        const dueAt = word?.dueAt ?? null
        if (!word || dueAt === null || dueAt > now()) throw nothingDue(dueAt)
        const id = randomUUID()
        await stored.releaseDealtWord(sql, player.id)
        await stored.markDealt(sql, word.id, id)
        const terms = { id, list: word.list, mode: 'PRACTICE', maxAttempts } as const
        return { entry: word.entry, terms, ends: unfinished.map(abandon) }
      },
    }
  },

  async recordEnd(sql, { id, playerId, status, ending }) {
    const word = await stored.findDealtWord(sql, playerId)
    if (word?.gameId !== id || ending === null) return
    const progress = afterGame(word, status === 'WON', Date.parse(ending.at))
    await stored.saveProgress(sql, playerId, word.id, progress)
  },
}
