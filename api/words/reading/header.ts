// Which row names the columns.
import type { Language } from '../../rules/language.js'
import { unlike } from './headings.js'
import { isWordLabel, MOST_COLUMNS, placesIn } from './labels.js'
import { isMost, sampleOf, type Row, type Table } from './lines.js'
import type { Context, NoteValues } from './report.js'

const ROWS_SEARCHED = 20

export function looksLikeLabel(cell: string): boolean {
  return cell.split(' ', 4).length <= 3 && !/^(?:an?|the|to) /i.test(cell)
}

/** A count, a score, a date or a time. */
export function isNumber(cell = ''): boolean {
  return cell.length < 30 && /^[-+]?\d(?:[\d\s.,:/-]*|[\d.]*e[-+]?\d+)%?$/i.test(cell)
}

/** Names are words too, so one sign that a row names the columns is a doubt, and two are proof. */
function signsOfHeader(row: Row, below: readonly Row[], language: Language): number {
  const cells = row.cells.slice(0, MOST_COLUMNS)
  const [first = '', second = ''] = cells
  const { WORD, CLUE, CATEGORY, SPARE } = placesIn(cells, language)
  const count = [WORD, CLUE, CATEGORY, SPARE].filter((at) => at !== undefined).length
  if (below.length === 0) return count > 1 && count === cells.length ? count : 0
  if (count < 2 && !cells.every(looksLikeLabel)) return 0

  const hasLabel = WORD !== undefined && isWordLabel(cells[WORD] ?? '', language)
  const isOverNumbers = (cell: string, at: number): boolean =>
    below.length > 1 && /^\p{L}/u.test(cell) && below.every((each) => isNumber(each.cells[at]))
  if (count > 1 || hasLabel || cells.some(isOverNumbers))
    return Math.max(2, count + Number(hasLabel))
  const isUnlike = unlike(below.map((each) => each.cells[0] ?? ''))
  if (cells.length > 1 && (first === '' || isUnlike(first))) return count + 1
  const hasLongerClue = (each: Row): unknown => each.cells[1]?.includes(second === '' ? '' : ' ')
  return Number(/^\p{Lu}/u.test(first) && !second.includes(' ') && isMost(below, hasLongerClue))
}

function valuesOf({ line, cells }: Row): NoteValues {
  return { line, text: cells.filter(Boolean).join(', ') }
}

/** Finds the header, marks what stands above it as headings, and notes how the top is read. */
export function takeHeader(table: Table, { language, choice, report }: Context): Row | undefined {
  const rows = sampleOf(table.rows).slice(0, 2 * ROWS_SEARCHED)
  // A header has no bullet, and is parted as the rows below it are.
  const mayName = ({ isMarked, text, cells }: Row): boolean =>
    !isMarked && (cells.length < 2 || text.includes(table.separator.trim()))
  const signs = rows
    .slice(0, ROWS_SEARCHED)
    .map((row, at) => (mayName(row) ? signsOfHeader(row, rows.slice(at + 1), language) : 0))
  // Below other rows, only `word` beside another name is proof.
  const found = table.header ?? rows[signs.findIndex((count, at) => count > (at === 0 ? 1 : 2))]
  const header =
    choice.header === false ? undefined : (found ?? (choice.header ? rows[0] : undefined))

  const { title } = table
  if (title && !found && choice.header === false) title.skip = undefined
  else if (title) report.note('TITLE', valuesOf(title), header ? undefined : { header: false })
  if (header) report.note('HEADER', valuesOf(header), { header: false })
  else if (rows[0] && signs[0] && choice.header !== false) {
    report.note('MAYBE_HEADER', valuesOf(rows[0]), { header: true })
  }
  for (const above of rows) if (header && above.line < header.line) above.skip = 'HEADING'
  return header
}
