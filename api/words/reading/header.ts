import { Refusal } from '../../rules/refusal.js'
import { columnsIn, isWordLabel, nameOf, type Columns } from './column-names.js'
import { cellsOf, DELIMITERS, filledCells } from './csv.js'

const LINES_SEARCHED = 20
const LONGEST_HEADER = 2000

export interface Header {
  /** From 1. */
  readonly line: number
  readonly delimiter: string
  readonly cells: readonly string[]
  readonly columns: Columns
}

/** One cell of several words. A single word above `word` is more likely a list that has both. */
export function looksLikeTitle(cells: readonly string[]): boolean {
  const [first = '', ...others] = filledCells(cells)
  return others.length === 0 && /[\s\d:#=]/.test(first)
}

function looksLikeLabel(cell: string): boolean {
  return cell.split(' ').length <= 3 && !/^(?:an?|the|to) /i.test(cell)
}

/** Column names are words too, so `answer,a reply` and `word, world, work` must stay entries. */
function isHeader(
  { cells, columns, delimiter }: Header,
  above: string[],
  isLast: boolean,
): boolean {
  const known = Object.values(columns).filter((column) => column >= 0).length
  const hasWordLabel = cells.some(isWordLabel)
  if (known === 0) return false
  if (isLast) return hasWordLabel && known > 1 && known === filledCells(cells).length
  if (known > 1 && hasWordLabel) return true

  if (!above.every((title) => looksLikeTitle(cellsOf(title, delimiter)))) return false
  return known > 1 || (cells.every(looksLikeLabel) && (hasWordLabel || columns.word < 0))
}

/** Settles which column has the words: the one so named, or else the only one left. */
function withWordColumn(header: Header): Header {
  const { line, cells, columns } = header
  const names = cells.map(nameOf)
  const twice = Object.values(columns).find(
    (at) => at >= 0 && names.includes(names[at] ?? '', at + 1),
  )
  if (twice !== undefined) {
    throw new Refusal(
      'DUPLICATE_COLUMN',
      `The header on line ${line} has two columns called "${names[twice] ?? ''}". Rename or remove one.`,
      { line, name: names[twice] ?? '' },
    )
  }
  if (columns.word >= 0) return header

  const [word, ...others] = [...names.keys()].filter(
    (at) => names[at] !== '' && at !== columns.clue && at !== columns.category,
  )
  if (word !== undefined && others.length === 0) return { ...header, columns: { ...columns, word } }
  throw new Refusal(
    'NO_WORD_COLUMN',
    `The header on line ${line} does not say which column has the words. Call that column "word".`,
    { line },
  )
}

/** The row near the top that names the columns, if there is one. */
export function findHeader(lines: readonly string[]): Header | undefined {
  const hasLetter = (text: string): boolean => /\p{L}/u.test(text)
  const last = lines.findLastIndex(hasLetter)
  const above: string[] = []
  for (const [index, text] of lines.entries()) {
    if (!hasLetter(text)) continue
    if (above.length === LINES_SEARCHED || text.length > LONGEST_HEADER) break

    for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
      const cells = cellsOf(text, delimiter)
      const row = { line: index + 1, delimiter, cells, columns: columnsIn(cells) }
      if (isHeader(row, above, index === last)) return withWordColumn(row)
    }
    above.push(text)
  }
  return undefined
}
