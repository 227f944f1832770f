// The API's `message` fields, for programs that have no words of their own.
import type { Game } from './game.js'
import type { ParsedGuess } from './parsed-guess.js'
import { attemptsLeft, type Guess } from './puzzle.js'

export function describeRepeat({ text }: ParsedGuess): string {
  return `You have already tried "${text}".`
}

function describeGuess({ kind, text, isHit }: Guess): string {
  if (kind === 'HINT') return `Hint: "${text}" is in the word.`
  if (kind === 'WORD') return `No, the word is not "${text}".`
  return isHit ? `Yes, "${text}" is in the word.` : `No, "${text}" is not in the word.`
}

function describeChange({ lastChange, guesses }: Game): string {
  const lastGuess = guesses.at(-1)
  if (lastChange === 'GUESSED' && lastGuess) return describeGuess(lastGuess)
  if (lastChange === 'CLUE_TAKEN') return 'Here is your clue.'
  return lastChange === 'RESUMED' ? 'Welcome back.' : 'Guess a letter or the whole word.'
}

export function messageOf(game: Game): string {
  if (game.ending === null) {
    const left = attemptsLeft(game)
    return `${describeChange(game)} ${left} ${left === 1 ? 'attempt' : 'attempts'} left.`
  }
  if (game.status === 'ABANDONED') return 'This game was left for another. It does not count.'

  const verdict = game.status === 'WON' ? 'Congratulations, you win!' : 'Game over; you lose.'
  return `${verdict} The word was "${game.secret.word}". Your total score is ${game.ending.totalScore}.`
}
