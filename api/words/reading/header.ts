// Which row names the columns.
import type { Language } from '../../rules/language.js'
import { isUnlike } from './headings.js'
import { isWordLabel, MOST_COLUMNS, rolesIn } from './labels.js'
import { sampleOf, type Row, type Table } from './lines.js'
import type { NoteValues, Report } from './report.js'
import { DELIMITERS } from './signs.js'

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
  const roles = rolesIn(cells, language)
  const names = roles.filter(Boolean).length
  if (below.length === 0) return names > 1 && names === cells.length ? names : 0
  if (row.marker || (names < 2 && !cells.every(looksLikeLabel))) return 0
  const hasWord = isWordLabel(cells[roles.indexOf('WORD')] ?? '', language)
  const isTable = DELIMITERS.some((delimiter) => row.text.trim().includes(delimiter))
  if (hasWord) return names + Number(isTable || names > 1 || isUnlike(row, below))
  const isOverNumbers = (cell: string, at: number): boolean =>
    below.length > 1 && /^\p{L}/u.test(cell) && below.every((each) => isNumber(each.cells[at]))
  if (names > 1 || cells.some(isOverNumbers)) return 2
  if (cells.length < 2) return 0
  if (cells[0] === '' || isUnlike(row, below)) return names + 1
  return Number(cells.every((cell) => !/^\p{Ll}/u.test(cell) && !cell.includes(' ')))
}

function valuesOf({ line, cells }: Row): NoteValues {
  return { line, text: cells.filter(Boolean).join(', ') }
}

/** Rule 6: a header has two known names, a name above numbers, or `word` where no entry would. */
export function takeHeader(table: Table, report: Report): Row | undefined {
  const { language, choice } = report
  const rows = sampleOf(table.rows, 2 * ROWS_SEARCHED)
  const signs = rows
    .slice(0, ROWS_SEARCHED)
    .map((row, at) => signsOfHeader(row, rows.slice(at + 1), language))
  // Below other rows, only `word` beside another name is proof.
  const found = table.header ?? rows[signs.findIndex((count, at) => count > (at === 0 ? 1 : 2))]
  const header = choice.header === false ? undefined : (found ?? rows[choice.header ? 0 : -1])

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
