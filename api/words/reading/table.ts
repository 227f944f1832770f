import { Refusal } from '../../rules/refusal.js'
import { filledCells, parseRows, type Row } from './csv.js'
import { looksLikeTitle, type Header } from './header.js'
import { headingAt, type Item } from './item.js'

const LETTER = /\p{L}/u

function strayDelimiter({ line }: Row, delimiter: string): Refusal {
  const name = delimiter === '\t' ? 'a tab' : `"${delimiter}"`
  return new Refusal(
    'STRAY_DELIMITER',
    `Line ${line} has more cells than the table has columns. Put quotation marks around a word or clue that contains ${name}.`,
    { line, delimiter },
  )
}

/** A table whose header names its columns. What stands above the header is a title. */
export function readTable(lines: readonly string[], header: Header): Item[] {
  const { delimiter, columns } = header
  const titles = lines
    .slice(0, header.line - 1)
    .flatMap((text, index) => (LETTER.test(text) ? headingAt(index + 1, text) : []))

  const rows = parseRows(lines.slice(header.line), delimiter, header.line + 1)
  const items = rows.map((row): Item => {
    const { line, cells } = row
    const isComment = /^(?:# |```)/.test(cells[0] ?? '')
    if (isComment || cells.every((cell, at) => cell === header.cells[at])) {
      return headingAt(line, cells.join(delimiter))
    }
    if (filledCells(cells.slice(header.cells.length)).length > 0)
      throw strayDelimiter(row, delimiter)
    const text = cells[columns.word] ?? ''
    return { line, text, clue: cells[columns.clue], category: cells[columns.category] }
  })
  return [...titles, ...items]
}

/** Without a header, a third cell may be a spare column, the rest of a clue, or one more word. */
function checkSpareCells(rows: readonly Row[], clueColumn: number, delimiter: string): void {
  const wide = rows.find(({ cells }) => filledCells(cells.slice(clueColumn + 1)).length > 0)
  if (!wide) return

  const clued = rows.filter(({ cells }) => cells[clueColumn])
  const sentences = clued.filter(({ cells }) => cells[clueColumn]?.includes(' '))
  if (sentences.length * 2 < clued.length) {
    throw new Refusal(
      'AMBIGUOUS_LINE',
      `Line ${wide.line} could be several words, or a word with its clue. Put each word on a line of its own, or add a header such as "word,clue,category".`,
      { line: wide.line },
    )
  }
  // A spreadsheet gives all its rows the same width.
  if (clued.some(({ cells }) => cells.length !== wide.cells.length)) {
    throw strayDelimiter(wide, delimiter)
  }
}

/** A phrase that stands apart, above rows that all have clues. */
function startsWithTitle([first, ...rest]: readonly Row[]): boolean {
  if (!first || !looksLikeTitle(first.cells) || rest[0]?.line === first.line + 1) return false
  return rest.length > 1 && rest.every(({ cells }) => filledCells(cells).length > 1)
}

/** A table with no header: the word, then its clue, after any empty or numbering columns. */
export function readHeaderlessTable(lines: readonly string[], delimiter: string): Item[] {
  const rows = parseRows(lines, delimiter)
  const titles = rows
    .splice(0, startsWithTitle(rows) ? 1 : 0)
    .map(({ line, cells }) => headingAt(line, cells.join(' ')))
  const wordColumn = rows.reduce((leftmost, { cells }) => {
    const column = cells.findIndex((cell) => LETTER.test(cell))
    return column < 0 ? leftmost : Math.min(leftmost, column)
  }, Infinity)

  checkSpareCells(rows, wordColumn + 1, delimiter)
  const items = rows.map(({ line, cells }) => ({
    line,
    text: cells[wordColumn] ?? cells.join(delimiter),
    clue: cells[wordColumn + 1],
  }))
  return [...titles, ...items]
}
