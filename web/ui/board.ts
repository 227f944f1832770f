import type { GameFragment } from '../graphql/generated/operations.js'
import { locale, t, type TextKey } from '../locales/i18n.js'
import { inLanguage } from '../locales/tagging.js'

export type Board = Pick<GameFragment, 'board' | 'word' | 'status'> & { spelling?: string | null }

interface Cell {
  index: number
  character: string
  /** `missed` is a letter that only the end of the game gave away; `given` is punctuation or a digit. */
  kind: 'hidden' | 'found' | 'missed' | 'given'
}

const FITS_ONE_LINE = 14
const LONGEST_LINE = 24

/** The board's characters, with null for each hidden letter. */
export const slotsOf = (board: string): (string | null)[] =>
  [...board].map((character) => (character === '-' ? null : character))

/** The board as words, each a row of cells. */
export function wordsOf({ board, word, spelling }: Board): Cell[][] {
  // A capital may be two characters where its small letter is one, and then has no cell.
  const isSpelt = [...(spelling ?? '')].length === [...board].length
  const answer = [...((isSpelt ? spelling : word) ?? '')]
  const words: Cell[][] = [[]]
  for (const [index, character] of slotsOf(board).entries()) {
    const shown = (isSpelt ? answer[index] : (character ?? answer[index])) ?? ''
    if (shown === ' ') words.push([])
    else words.at(-1)?.push({ index, character: shown, kind: kindOf(character, shown) })
  }
  return words
}

function kindOf(character: string | null, shown: string): Cell['kind'] {
  if (character === null) return shown === '' ? 'hidden' : 'missed'
  return /\p{L}/u.test(character) ? 'found' : 'given'
}

function linesNeeded(words: Cell[][], cells: number): number {
  let lines = 0
  let free = 0
  for (const { length } of words) {
    if (length > free) {
      lines += Math.ceil(length / cells)
      free = cells
    }
    free -= length + 1
  }
  return lines
}

/** The narrowest board that keeps words whole, and a phrase on two lines or as few as it can. */
export function shapeOf(words: Cell[][]): { cells: number; lines: number } {
  const total = words.flat().length + words.length - 1
  const longest = Math.max(...words.map((word) => word.length))
  let cells = Math.min(Math.max(longest, Math.min(total, FITS_ONE_LINE)), LONGEST_LINE)
  while (cells < LONGEST_LINE && linesNeeded(words, cells) > 2) cells++
  return { cells, lines: linesNeeded(words, cells) }
}

const SPOKEN = new Map<string | null, TextKey>([
  [null, 'common.board.blank'],
  [' ', 'common.board.space'],
  ['‐', 'common.board.hyphen'],
  ["'", 'common.board.apostrophe'],
  ['’', 'common.board.apostrophe'],
])

/** The board as a screen reader should say it: `p, blank, o`. */
export const spellBoard = ({ board }: Board, language = locale.value): string =>
  slotsOf(board)
    .map((character) => {
      const name = SPOKEN.get(character)
      return name ? t(name) : inLanguage(character ?? '', language)
    })
    .join(', ')
