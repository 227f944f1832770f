// Each move takes a game and returns the next one, or the same object if nothing changes.
import { isSameWord, type Attempt } from './attempt.js'
import { hiddenLetters, lettersTried } from './board.js'
import { pick, type Random } from './chance.js'
import { attemptsLeft, nextVersion, type Game, type HintKind } from './game.js'
import { languageOf } from './language.js'
import { Refusal } from './refusal.js'

function refuseIfOver(game: Game): void {
  if (game.status !== 'IN_PROGRESS') {
    throw new Refusal('GAME_OVER', 'This game is over. Run startGame for a new one.')
  }
}

export function isRepeat({ guesses, list }: Game, { kind, text }: Attempt): boolean {
  if (kind === 'LETTER') return lettersTried(guesses).includes(text)
  const language = languageOf(list.language)
  return guesses.some((old) => old.kind === 'WORD' && isSameWord(old.text, text, language))
}

export function guess(game: Game, attempt: Attempt): Game {
  if (isRepeat(game, attempt)) return game
  refuseIfOver(game)

  const hidden = hiddenLetters(game)
  const isHit =
    attempt.kind === 'LETTER'
      ? hidden.includes(attempt.text)
      : isSameWord(attempt.text, game.secret.word, languageOf(game.list.language))
  const isWon = isHit && (attempt.kind === 'WORD' || hidden.length === 1)
  const isLost = !isHit && attemptsLeft(game) === 1

  return nextVersion(game, {
    lastChange: 'GUESSED',
    guesses: [...game.guesses, { ...attempt, isHit }],
    status: isWon ? 'WON' : isLost ? 'LOST' : 'IN_PROGRESS',
  })
}

const noHint = (reason: string): Refusal => new Refusal('HINT_UNAVAILABLE', reason)

export function takeHint(game: Game, kind: HintKind, random: Random): Game {
  if (game.hintsTaken.includes(kind) || (kind === 'CLUE' && game.clue !== null)) return game
  refuseIfOver(game)
  if (game.mode === 'EVIL') throw noHint('Evil mode has no hints. Guess a letter.')
  if (attemptsLeft(game) === 1) throw noHint('A hint would cost your last attempt. Make a guess.')

  const hintsTaken = [...game.hintsTaken, kind]
  if (kind === 'CLUE') {
    if (game.secret.hint === null) throw noHint('This word has no clue. Try a letter hint.')
    return nextVersion(game, { lastChange: 'CLUE_TAKEN', hintsTaken, clue: game.secret.hint })
  }

  const hidden = hiddenLetters(game)
  if (hidden.length === 1) throw noHint('That letter would finish the word. Guess it yourself.')
  return nextVersion(game, {
    lastChange: 'GUESSED',
    hintsTaken,
    guesses: [...game.guesses, { kind: 'HINT', text: pick(hidden, random), isHit: true }],
  })
}

export function giveUp(game: Game): Game {
  if (game.status === 'LOST') return game
  refuseIfOver(game)
  return nextVersion(game, { lastChange: 'QUIT', status: 'LOST' })
}

export function abandon(game: Game): Game {
  return nextVersion(game, { lastChange: 'QUIT', status: 'ABANDONED' })
}

/** Ends an ordinary game to make way for another. Walking away from a move is a loss. */
export function replace(game: Game): Game {
  const isTouched = game.guesses.length > 0 || game.hintsTaken.length > 0
  return isTouched ? giveUp(game) : abandon(game)
}

export function resume(game: Game): Game {
  return nextVersion(game, { lastChange: 'RESUMED' })
}
