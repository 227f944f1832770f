import type { SceneFragment as Game } from '../generated/operations.js'
import { drawGallows } from './gallows.js'
import { paint, paragraph, wrap, type Style } from './text.js'

type Puzzle = Pick<Game, 'status' | 'board' | 'attemptsLeft' | 'maxAttempts' | 'guesses'>

const GALLOWS_WIDTH = 15

const VERDICT_STYLES: Partial<Record<Game['status'], Style>> = { WON: 'green', LOST: 'red' }

/** `Hangman · Everyday English · animals · hard` */
export function titleOf(game: Game): string {
  const { mode, date, climb, wordList, category, difficulty, player } = game
  const parts = [
    'Hangman',
    player.name,
    mode === 'DAILY' ? `Daily word, ${date ?? ''}` : null,
    climb && `The Climb, word ${game.position ?? 1}`,
    wordList.name,
    mode === 'EVIL' ? 'evil' : null,
    category,
    difficulty?.toLowerCase(),
  ]
  return parts.filter(Boolean).join(' · ')
}

function meter({ attemptsLeft, maxAttempts }: Puzzle): string {
  const style = attemptsLeft <= 2 ? 'red' : attemptsLeft * 2 <= maxAttempts ? 'yellow' : 'green'
  const used = maxAttempts - attemptsLeft
  return paint(style, '●'.repeat(attemptsLeft)) + paint('dim', '○'.repeat(used))
}

function tally(game: Puzzle, width: number): string[] {
  const misses = game.guesses.filter(({ isHit }) => !isHit).map(({ text }) => text)
  return [
    `Attempts left: ${paint('bold', String(game.attemptsLeft))} of ${game.maxAttempts}`,
    meter(game),
    '',
    ...(misses.length > 0 ? paragraph(`Missed: ${misses.join(' ')}`, width, 'red') : []),
  ]
}

function sideBySide(left: string[], right: string[]): string[] {
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    ((left[row] ?? '').padEnd(GALLOWS_WIDTH) + (right[row] ?? '')).trimEnd(),
  )
}

/** Spaced out, so that blanks can be counted. A phrase breaks between its words. */
export function boardOf({ board, status }: Puzzle, width: number): string[] {
  return wrap(board, Math.ceil(width / 2)).map((line) => {
    const spaced = [...line.replaceAll('-', '_')].join(' ')
    return paint('bold', paint(status === 'WON' ? 'green' : 'cyan', spaced))
  })
}

/** The letters still to try keep their places. */
function alphabetOf({ wordList, guesses }: Game, width: number): string[] {
  const tried = new Set(guesses.map(({ text }) => text))
  const letters = wordList.alphabet.map((letter) => (tried.has(letter) ? '·' : letter))
  return paragraph(letters.join(' '), width, 'dim')
}

export function clueOf({ clue }: Pick<Game, 'clue'>): string {
  return clue === null ? '' : `Clue: ${clue}`
}

/** What the final message leaves unsaid about the word. */
export function definitionOf({
  word,
  spelling,
  definition,
}: Pick<Game, 'word' | 'spelling' | 'definition'>): string {
  if (spelling === null) return ''
  if (definition !== null) return `${spelling}: ${definition}`
  return spelling === word ? '' : `It is written ${spelling}.`
}

/** The gallows beside a heading and the attempts, above the board. */
export function drawPuzzle(puzzle: Puzzle, heading: string, width: number): string[] {
  const gallows = drawGallows(puzzle.attemptsLeft, puzzle.maxAttempts)
  const beside = [heading, '', ...tally(puzzle, width - GALLOWS_WIDTH)]
  return [...sideBySide(gallows, beside), '', ...boardOf(puzzle, width)]
}

export function pictureOf(game: Game, width: number): string[] {
  return drawPuzzle(game, `Total score: ${paint('bold', String(game.player.totalScore))}`, width)
}

/** A mark for each word won, and dots on to the best so far. Nothing outside a climb. */
function wayUpOf({ climb }: Game, width: number): string[] {
  if (!climb) return []
  const { height, previousBest } = climb
  const best = Math.max(height, previousBest)
  const marks = paint('green', '▲'.repeat(height)) + paint('dim', '·'.repeat(best - height))
  const figures = paragraph(`Height ${height}, best ${best}`, width)
  return [...figures, ...(best > 0 && best <= width ? [marks] : []), '']
}

/** What a word means for its climb, if there is anything to say. */
function climbNewsOf({ climb, mode, status }: Game): string {
  if (!climb) return ''
  const { height, isOver, nextAttempts, previousBest } = climb
  if (nextAttempts !== null) return `Height ${height}. The next word has ${nextAttempts} attempts.`
  if (!isOver) {
    return mode === 'EVIL'
      ? 'An evil word! It changes to dodge your guesses, and has no hints.'
      : ''
  }
  const ending = status === 'WON' ? 'You have reached the summit' : 'The climb ends'
  const record = height > previousBest ? 'A new best!' : `Your best is ${previousBest}.`
  return `${ending} at height ${height}. ${record}`
}

/** All there is to see of a game. A notice takes the place of the game's own message. */
export function sceneOf(game: Game, width: number, notice?: string): string[] {
  const isOn = game.status === 'IN_PROGRESS'
  return [
    ...paragraph(titleOf(game), width, 'bold'),
    '',
    ...wayUpOf(game, width),
    ...pictureOf(game, width),
    '',
    ...(isOn ? [...alphabetOf(game, width), '', ...paragraph(clueOf(game), width, 'cyan')] : []),
    ...(isOn && notice ? [] : paragraph(game.message, width, VERDICT_STYLES[game.status])),
    ...paragraph(definitionOf(game), width),
    ...paragraph(climbNewsOf(game), width, 'bold'),
    ...paragraph(notice ?? '', width, 'yellow'),
  ]
}

/** What has changed since the state before, as lines for a pipe or a screen reader. */
export function transcriptOf(game: Game, before?: Game): string {
  const isNew = game.id !== before?.id
  const lines = [
    isNew ? `${titleOf(game)} · total score ${game.player.totalScore}` : '',
    `${game.board}  ${game.message}`,
    isNew || game.clue !== before.clue ? clueOf(game) : '',
    definitionOf(game),
    isNew || game.status !== before.status ? climbNewsOf(game) : '',
  ]
  return lines.filter((line) => line !== '').join('\n')
}
