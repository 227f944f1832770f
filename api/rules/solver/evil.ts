import type { ParsedGuess } from '../parsed-guess.js'
import { answerTo, MISS, stillFitting, type Candidate } from './candidates.js'
import { pick, type Random } from '../chance.js'
import { guess, type Game } from '../game.js'
import { languageOf } from '../language.js'
import { findGuess, secretOf } from '../puzzle.js'
import { groupBy, type Pausable } from './pausable.js'

/**
 * Swaps the secret for a word of the largest family that this guess leaves, preferring a miss
 * on a tie, then judges the guess as usual. With an empty pool it plays on with the word it has.
 */
export function* guessAgainstEvil(
  game: Game,
  parsed: ParsedGuess,
  pool: readonly Candidate[],
  random: Random,
): Pausable<Game> {
  const language = languageOf(game.list.language)
  if (game.status !== 'IN_PROGRESS' || findGuess(game, parsed, language)) return guess(game, parsed)

  const fitting = yield* stillFitting(pool, game.secret.word, game.guesses, language)
  const families = yield* groupBy(fitting, answerTo(parsed, language))

  let largest = families.get(MISS) ?? []
  for (const family of families.values()) if (family.length > largest.length) largest = family
  if (largest.length === 0) return guess(game, parsed)

  return guess({ ...game, secret: secretOf(pick(largest, random).entry, game.category) }, parsed)
}
