// A word list is read in steps: text → lines → rows → columns → entries. docs/word-lists.md has
// the rules. Each step is linear, and notes its choices in one report.
import type { Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import { atOnce, type Pausable } from '../../rules/solver/pausable.js'
import { inSlices } from '../slices.js'
import type { ListedEntry } from './collection.js'
import { readColumns, type Layout } from './columns.js'
import { noteDoubts } from './doubts.js'
import { entriesOf } from './entries.js'
import { anki, checkIsPlainText, hunspell, jsonArray, markdownTable } from './formats.js'
import { LINE_END, linesOf, type Table } from './lines.js'
import {
  Report,
  type ColumnChoice,
  type Context,
  type Item,
  type Note,
  type SkipCounts,
  type Skipped,
} from './report.js'
import { typedList } from './typed-list.js'

export interface Verdicts {
  readonly entries: ListedEntry[]
  /** The first 10,000. */
  readonly skipped: Skipped[]
  readonly skipCounts: SkipCounts
  readonly notes: Note[]
}

export type Reading = Verdicts & Layout

export interface ReadingOptions {
  readonly language: Language
  readonly columns?: ColumnChoice | null
  /** Leaves out the language's slurs and obscenities. */
  readonly skipsOffensive?: boolean
  /** Bound the work that a text can cause. There may be as many words as lines. */
  readonly limits?: { readonly lines: number; readonly cells: number }
}

function checkCount(count: number, limit: number, things: string): void {
  if (count <= limit) return
  throw new Refusal(
    'TEXT_TOO_LARGE',
    `The text has over ${limit.toLocaleString('en')} ${things}. Split it into shorter lists.`,
    { limit, unit: things },
  )
}

/** How many pieces a global pattern cuts a text into, counted only as far as the limit. */
function checkPieces(text: string, cut: RegExp, limit: number, things: string): void {
  if (text.length < limit) return
  const search = new RegExp(cut)
  for (let count = 1; search.test(text);) checkCount(++count, limit, things)
}

function verdictsOf(entries: ListedEntry[], { skipped, skipCounts, notes }: Report): Verdicts {
  return { entries, skipped, skipCounts, notes }
}

function* tableOf(text: string, { choice, report }: Context): Pausable<Table> {
  const json = jsonArray(text)
  if (json) return json
  checkIsPlainText(text)
  const lines = linesOf(text)
  yield
  const announced =
    (yield* hunspell(lines, report)) ?? (yield* anki(lines)) ?? (yield* markdownTable(lines))
  if (!announced) return yield* typedList(lines, choice)
  const isOverruled = (choice.separator ?? announced.separator) !== announced.separator
  return isOverruled ? yield* typedList(linesOf(text), choice) : announced
}

/** Its rows are garbage once it returns, which leaves room for the entries of a large file. */
function* itemsOf(text: string, context: Context, mostCells: number): Pausable<[Item[], Layout]> {
  const table = yield* tableOf(text, context)
  checkCount(table.rows[0]?.cells.length ?? 0, mostCells, 'cells')
  return yield* readColumns(table, context)
}

function* read(text: string, options: ReadingOptions): Pausable<Reading> {
  const { language, skipsOffensive, limits = { lines: Infinity, cells: Infinity } } = options
  const choice = options.columns ?? {}
  const report = new Report(choice)
  checkPieces(text, LINE_END, limits.lines, 'lines')
  checkPieces(text, /[\t;,|]/g, limits.cells, 'cells')

  const [items, layout] = yield* itemsOf(text, { language, choice, report }, limits.cells)
  checkCount(items.length, limits.lines, 'words')
  const entries = yield* entriesOf(items, { language, skipsOffensive, report })
  yield* noteDoubts(entries, language, report)
  return { ...verdictsOf(entries, report), ...layout }
}

/** Reads a list, and refuses one whose columns are in doubt. */
export function readWordText(text: string, options: ReadingOptions): Reading {
  const reading = atOnce(read(text, options))
  if (reading.doubt) throw reading.doubt
  return reading
}

/** For a running server: play goes on meanwhile. The caller deals with a `doubt`. */
export function readInSlices(text: string, options: ReadingOptions): Promise<Reading> {
  return inSlices(read(text, options))
}

export interface TypedRow {
  readonly word: string
  readonly clue?: string | null
}

type JudgingOptions = Pick<ReadingOptions, 'language' | 'skipsOffensive'>

function* judge(rows: readonly TypedRow[], options: JudgingOptions): Pausable<Verdicts> {
  const report = new Report()
  const items = rows.map(({ word, clue }, at) => ({ line: at + 1, word, clue: clue ?? undefined }))
  const entries = yield* entriesOf(items, { ...options, report, isLiteral: true })
  return verdictsOf(entries, report)
}

/**
 * Judges words and clues as they were typed: nothing in them is a separator, a heading or markup.
 * A row's `line` is its place, from 1.
 */
export function judgeRows(rows: readonly TypedRow[], options: JudgingOptions): Verdicts {
  return atOnce(judge(rows, options))
}

/** The same for many rows on a running server. The caller bounds how many there are. */
export function judgeInSlices(
  rows: readonly TypedRow[],
  options: JudgingOptions,
): Promise<Verdicts> {
  return inSlices(judge(rows, options))
}
