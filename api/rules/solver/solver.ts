// The solver plays the unguessed letter found in most of the words that still fit.
import type { ParsedGuess } from '../parsed-guess.js'
import { answerTo, bitOf, MISS, stillFitting, type Candidate } from './candidates.js'
import type { Language } from '../language.js'
import { groupBy, visitEach, type Pausable } from './pausable.js'

export interface BestLetter {
  readonly letter: string
  /** How many of the candidates have it. */
  readonly hits: number
}

/** Ties go in alphabet order. Null when the candidates have no letter left to find. */
export function bestLetter(
  candidates: readonly Candidate[],
  triedBits: number,
  language: Language,
): BestLetter | null {
  const counts = language.alphabet.map(() => 0)
  for (const { letterBits } of candidates) {
    for (let bits = letterBits & ~triedBits; bits !== 0; bits &= bits - 1) {
      const index = 31 - Math.clz32(bits & -bits)
      counts[index] = (counts[index] ?? 0) + 1
    }
  }
  const hits = Math.max(...counts)
  const letter = language.alphabet[counts.indexOf(hits)]
  return hits === 0 || letter === undefined ? null : { letter, hits }
}

export function* missesOn(
  word: string,
  list: readonly Candidate[],
  language: Language,
): Pausable<number> {
  let candidates = yield* stillFitting(list, word, [], language)
  let triedBits = 0
  let misses = 0
  for (;;) {
    const best = bestLetter(candidates, triedBits, language)
    if (best === null) return misses

    const bit = bitOf(best.letter, language)
    const parsed: ParsedGuess = { kind: 'LETTER', text: best.letter }
    candidates = yield* stillFitting(candidates, word, [parsed], language)
    triedBits |= bit
    if (candidates.every(({ letterBits }) => (letterBits & bit) === 0)) misses++
  }
}

/** Plays every word of a list at once, as one tree, and reports the misses on each. */
export function* solveAll(
  list: readonly Candidate[],
  language: Language,
  report: (candidate: Candidate, misses: number) => void,
): Pausable<void> {
  const byShape = yield* groupBy(list, ({ shape }) => shape)
  const branches = [...byShape.values()].map((family) => ({ family, triedBits: 0, misses: 0 }))
  for (let branch = branches.pop(); branch; branch = branches.pop()) {
    const { family, triedBits, misses } = branch
    // With one word left, the solver misses no more.
    const best = family.length > 1 ? bestLetter(family, triedBits, language) : null
    if (best === null) {
      yield* visitEach(family, (candidate) => report(candidate, misses))
      continue
    }

    const parsed: ParsedGuess = { kind: 'LETTER', text: best.letter }
    for (const [answer, next] of yield* groupBy(family, answerTo(parsed, language))) {
      branches.push({
        family: next,
        triedBits: triedBits | bitOf(best.letter, language),
        misses: answer === MISS ? misses + 1 : misses,
      })
    }
  }
}
