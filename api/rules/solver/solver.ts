// The solver plays the unguessed letter found in most of the words that still fit.
import type { ParsedGuess } from '../parsed-guess.js'
import { answerTo, MISS, stillFitting, type Candidate } from './candidates.js'
import type { Language } from '../language.js'
import { countLetters, NO_LETTERS, overlap, setOf, union, type LetterSet } from './letter-set.js'
import { groupBy, visitEach, type Pausable } from './pausable.js'

export interface BestLetter {
  readonly letter: string
  /** How many of the candidates have it. */
  readonly hits: number
}

/** Ties go in alphabet order. Null when the candidates have no letter left to find. */
export function bestLetter(
  candidates: readonly Candidate[],
  tried: LetterSet,
  language: Language,
): BestLetter | null {
  const counts = countLetters(candidates, tried, language)
  const hits = Math.max(...counts)
  const letter = language.alphabet[counts.indexOf(hits)]
  return hits === 0 || letter === undefined ? null : { letter, hits }
}

/** What the solver misses among these words, where `narrow` says which are left after a guess. */
export function* missesAmong(
  words: readonly Candidate[],
  language: Language,
  narrow: (candidates: readonly Candidate[], guess: ParsedGuess) => Pausable<readonly Candidate[]>,
): Pausable<number> {
  let candidates = words
  let tried = NO_LETTERS
  let misses = 0
  for (;;) {
    const best = bestLetter(candidates, tried, language)
    if (best === null) return misses

    const letter = setOf(best.letter, language)
    candidates = yield* narrow(candidates, { kind: 'LETTER', text: best.letter })
    tried = union(tried, letter)
    if (!candidates.some((candidate) => overlap(candidate, letter))) misses++
  }
}

export function* missesOn(
  word: string,
  list: readonly Candidate[],
  language: Language,
): Pausable<number> {
  const sameShape = yield* stillFitting(list, word, [], language)
  return yield* missesAmong(sameShape, language, (left, guess) =>
    stillFitting(left, word, [guess], language),
  )
}

/** Plays every word of a list at once, as one tree, and reports the misses on each. */
export function* solveAll(
  list: readonly Candidate[],
  language: Language,
  report: (candidate: Candidate, misses: number) => void,
): Pausable<void> {
  const byShape = yield* groupBy(list, ({ shape }) => shape)
  const branches = [...byShape.values()].map((family) => ({ family, tried: NO_LETTERS, misses: 0 }))
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { family, tried, misses } = branch
    // With one word left, the solver misses no more.
    const best = family.length > 1 ? bestLetter(family, tried, language) : null
    if (best === null) {
      yield* visitEach(family, (candidate) => report(candidate, misses))
      continue
    }

    const parsed: ParsedGuess = { kind: 'LETTER', text: best.letter }
    const triedNext = union(tried, setOf(best.letter, language))
    for (const [answer, next] of yield* groupBy(family, answerTo(parsed, language))) {
      branches.push({
        family: next,
        tried: triedNext,
        misses: answer === MISS ? misses + 1 : misses,
      })
    }
  }
}
