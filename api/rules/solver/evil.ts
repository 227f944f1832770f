import type { ParsedGuess } from '../parsed-guess.js'
import { answerTo, MISS, stillFitting, type Candidate } from './candidates.js'
import { pick, type Random } from '../chance.js'
import { guess, type Game } from '../game.js'
import { languageOf, type Language } from '../language.js'
import { findGuess, secretOf } from '../puzzle.js'
import { filter, groupBy, type Pausable } from './pausable.js'
import { missesAmong } from './solver.js'

/** The most words that would answer a guess alike. A tie goes to a miss. */
function* largestFamily(
  candidates: readonly Candidate[],
  parsed: ParsedGuess,
  language: Language,
): Pausable<readonly Candidate[]> {
  const families = yield* groupBy(candidates, answerTo(parsed, language))
  let largest = families.get(MISS) ?? []
  for (const family of families.values()) if (family.length > largest.length) largest = family
  return largest
}

/**
 * Swaps the secret for a word of the largest family that this guess leaves, then judges the guess
 * as usual. In a climb it avoids the words met. With no word to swap to, it plays on with the word it has.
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
  const met = new Set(game.climb && [...game.climb.wordsBelow, ...game.climb.evilWordsMet])
  const hideouts = met.size === 0 ? fitting : yield* filter(fitting, ({ word }) => !met.has(word))
  const largest = yield* largestFamily(hideouts, parsed, language)
  if (largest.length === 0) return guess(game, parsed)

  return guess({ ...game, secret: secretOf(pick(largest, random).entry, game.category) }, parsed)
}

/** What the solver misses when evil mode dodges it among these words, all of one shape. */
export function missesAgainstEvil(
  words: readonly Candidate[],
  language: Language,
): Pausable<number> {
  return missesAmong(words, language, (left, parsed) => largestFamily(left, parsed, language))
}
