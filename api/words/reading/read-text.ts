// Reads a list by the ten rules of docs/word-lists.md. Each is one function, and takes linear time.
import type { Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { withCluesBelow } from './clues-below.js'
import { readAsWords, readColumns, type Column } from './columns.js'
import { noteDoubts } from './doubts.js'
import { entriesOf, type Judging } from './entries.js'
import { checkFormat } from './file-text.js'
import { announcedTable, jsonArray } from './formats.js'
import { takeHeader } from './header.js'
import { markTitles, withHeadings } from './headings.js'
import { LINE_END, linesOf, withoutMarkers, type Table } from './lines.js'
import { Report, type ColumnChoice, type Item } from './report.js'
import { partLines } from './signs.js'
import type { ListedEntry } from './words.js'

export interface Verdicts extends Pick<Report, 'skipped' | 'skipCounts' | 'notes'> {
  readonly entries: ListedEntry[]
}

interface Layout extends Pick<Table, 'separator'> {
  readonly columns: readonly Column[]
  readonly hasHeader: boolean
}

export type Reading = Verdicts & Layout

interface ReadingOptions extends Judging {
  readonly language: Language
  readonly columns?: ColumnChoice | null
  /** Bound the work that a text can cause. There may be as many words as lines. */
  readonly limits?: { readonly lines: number; readonly cells: number }
}

function checkCount(count: number, limit: number, unit: string): void {
  if (count <= limit) return
  const message = `The text has over ${limit.toLocaleString('en')} ${unit}. Split it into shorter lists.`
  throw new Refusal('TEXT_TOO_LARGE', message, { limit, unit })
}

/** How many pieces a global pattern cuts a text into, counted only as far as the limit. */
function checkPieces(text: string, cut: RegExp, limit: number, unit: string): void {
  if (text.length < limit) return
  const search = new RegExp(cut)
  for (let count = 1; search.test(text);) checkCount(++count, limit, unit)
}

function* tableOf(text: string, report: Report): Pausable<Table> {
  const lines = linesOf(text)
  const announced = yield* announcedTable(lines, report)
  if (announced) return announced
  const unmarked = yield* withoutMarkers(lines)
  const rows = withHeadings(withCluesBelow(unmarked, report.choice.separator !== ''))
  const separator = yield* partLines(rows, report.choice)
  return { rows, separator, title: markTitles(rows) }
}

/** Its rows are garbage once it returns, which leaves room for the entries of a large file. */
function* itemsOf(text: string, report: Report, mostCells: number): Pausable<[Item[], Layout]> {
  const table = jsonArray(text) ?? (yield* tableOf(text, report))
  checkCount(table.rows[0]?.cells.length ?? 0, mostCells, 'cells')
  const header = takeHeader(table, report)
  const body = { ...table, header, rows: table.rows.filter((row) => row !== header) }
  yield
  const [items, columns] = readAsWords(body, report) ?? readColumns(body, report)
  return [items, { columns, separator: table.separator, hasHeader: header !== undefined }]
}

export function* readText(text: string, options: ReadingOptions): Pausable<Reading> {
  const { language, limits = { lines: Infinity, cells: Infinity } } = options
  const report = new Report(language, options.columns ?? {})
  checkFormat(text)
  checkPieces(text, LINE_END, limits.lines, 'lines')
  checkPieces(text, /[\t;,|]/g, limits.cells, 'cells')
  const [items, layout] = yield* itemsOf(text, report, limits.cells)
  checkCount(items.length, limits.lines, 'words')
  const entries = yield* entriesOf(items, report, options)
  yield* noteDoubts(entries, report)
  const { skipped, skipCounts, notes } = report
  return { entries, skipped, skipCounts, notes, ...layout }
}

/** For a caller who cannot ask the author: refuses a reading whose columns are in doubt. */
export function settled(reading: Reading): Reading {
  const line = reading.notes.find(({ code }) => code === 'COLUMNS_UNCLEAR')?.values.line
  if (line === undefined) return reading
  const message = `Line ${line} could be several words, or a word with its clue. Put each word on a line of its own, or add a header such as "word,clue,category".`
  throw new Refusal('AMBIGUOUS_LINE', message, { line })
}

export interface TypedRow {
  readonly word: string
  readonly clue?: string | null
}

/** Judges rows as typed: nothing is a separator, a heading or markup. A `line` is a row's place. */
export function* judgeRows(rows: readonly TypedRow[], language: Language): Pausable<Verdicts> {
  const report = new Report(language)
  const items = rows.map(({ word, clue }, at) => ({ line: at + 1, word, clue: clue ?? undefined }))
  const entries = yield* entriesOf(items, report, { isLiteral: true })
  return { entries, skipped: report.skipped, skipCounts: report.skipCounts, notes: report.notes }
}
