// Players for simulations. They take no hints, and know every word of the list.
import assert from 'node:assert/strict'
import type { Random } from '../../rules/chance.js'
import type { ClimbWord } from '../../rules/climb.js'
import * as games from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import { attemptsUsed, boardOf, HIDDEN, maskWord } from '../../rules/puzzle.js'
import { stillFitting } from '../../rules/solver/candidates.js'
import { guessAgainstEvil } from '../../rules/solver/evil.js'
import { NO_LETTERS, setOf, union } from '../../rules/solver/letter-set.js'
import { atOnce } from '../../rules/solver/pausable.js'
import { bestLetter } from '../../rules/solver/solver.js'
import type { WordList } from '../../words/word-list.js'

interface Outcome {
  readonly word: string
  /** With no limit on the attempts. */
  readonly misses: number
}

export type ModelPlayer = (dealt: ClimbWord, wordsBelow: readonly string[]) => Outcome

const UNSET = { id: '', playerId: '', startedAt: '', difficulty: null, date: null, position: null }

const blanksIn = (board: string): number => board.split(HIDDEN).length - 1

/** Plays the list's commonest letters until `share` of the word shows, and then as the solver. */
function playerWho(list: WordList, share: number, random: Random): ModelPlayer {
  const language = languageOf(list.label.language)
  const commonest: string[] = []
  for (let tried = NO_LETTERS, best; (best = bestLetter(list.words, tried, language));) {
    commonest.push(best.letter)
    tried = union(tried, setOf(best.letter, language))
  }

  function play({ entry, category, isEvil }: ClimbWord, wordsBelow: readonly string[]): Outcome {
    const mode = isEvil ? 'EVIL' : 'CLIMB'
    const terms = { kind: 'CLIMB', list: list.label, mode, maxAttempts: Infinity } as const
    let game = games.newGame({ ...UNSET, ...terms, category }, entry)
    const blanks = blanksIn(boardOf(game, language))
    let fitting = atOnce(stillFitting(list.words, entry.word, [], language)).filter(
      (other) =>
        (category === null || other.entry.categories?.has(category)) &&
        !(isEvil && wordsBelow.includes(other.word)),
    )
    let tried = NO_LETTERS
    while (game.status === 'IN_PROGRESS') {
      const isBlind = blanks - blanksIn(boardOf(game, language)) < share * blanks
      const text = isBlind
        ? commonest[game.guesses.length]
        : bestLetter(fitting, tried, language)?.letter
      assert(text !== undefined)
      const guess = { kind: 'LETTER', text } as const
      game = isEvil
        ? atOnce(guessAgainstEvil(game, guess, fitting, random))
        : games.guess(game, guess)
      fitting = atOnce(stillFitting(fitting, game.secret.word, [guess], language))
      tried = union(tried, setOf(text, language))
    }
    return { word: game.secret.word, misses: attemptsUsed(game) }
  }

  // A player never varies, so each word is played once, and an evil one once for each set of rivals.
  const outcomes = new Map<string, Outcome>()
  return (dealt, wordsBelow) => {
    const { word } = dealt.entry
    const rivals = wordsBelow.filter(({ length }) => length === word.length)
    const key = dealt.isEvil
      ? `${maskWord(word, [], language)} ${rivals.join()}`
      : `${word} ${dealt.category}`
    const outcome = outcomes.get(key) ?? play(dealt, wordsBelow)
    outcomes.set(key, outcome)
    return outcome
  }
}

export const modelPlayers = (
  list: WordList,
  random: Random,
): Record<'casual' | 'solver', ModelPlayer> => ({
  casual: playerWho(list, 0.5, random),
  solver: playerWho(list, 0, random),
})
