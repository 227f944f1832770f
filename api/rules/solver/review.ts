import { answerTo, candidateMaker, MISS, stillFitting, type Candidate } from './candidates.js'
import { missesAgainstEvil } from './evil.js'
import type { Guess } from '../puzzle.js'
import type { Language } from '../language.js'
import { NO_LETTERS, setOf, union } from './letter-set.js'
import { filter, type Pausable } from './pausable.js'
import { bestLetter, missesOn } from './solver.js'

export interface ReviewStep {
  readonly guess: Guess
  readonly candidates: number
  readonly hitChance: number | null
  readonly bestLetter: string
  readonly bestChance: number
}

export interface Review {
  readonly solverMisses: number
  readonly steps: readonly ReviewStep[]
}

/** Sets the guesses of a finished game against the words that its word was drawn from. */
export function* reviewGame(
  word: string,
  guesses: readonly Guess[],
  pool: readonly Candidate[],
  language: Language,
  isEvil = false,
): Pausable<Review> {
  const sameShape = yield* stillFitting(pool, word, [], language)
  // The list may have been edited since.
  if (!sameShape.some((candidate) => candidate.word === word))
    sameShape.push(candidateMaker(language)({ word }))

  const steps: ReviewStep[] = []
  let fitting = sameShape
  let tried = NO_LETTERS

  for (const guess of guesses) {
    const best = bestLetter(fitting, tried, language)
    if (best === null) throw new Error('A guess was made after the word was complete')

    const answer = answerTo(guess, language)
    const hits = yield* filter(fitting, (candidate) => answer(candidate) !== MISS)
    steps.push({
      guess,
      candidates: fitting.length,
      hitChance: guess.kind === 'HINT' ? null : hits.length / fitting.length,
      bestLetter: best.letter,
      bestChance: best.hits / fitting.length,
    })

    fitting = yield* stillFitting(fitting, word, [guess], language)
    if (guess.kind !== 'WORD') tried = union(tried, setOf(guess.text, language))
  }
  const solving = isEvil
    ? missesAgainstEvil(sameShape, language)
    : missesOn(word, sameShape, language)
  return { steps, solverMisses: yield* solving }
}
