// A word list is read in steps: text → lines → rows → columns → entries. docs/word-lists.md has
// the forms that it may take. Each step is linear, and notes its choices in one report.
import type { Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { inSlices } from '../slices.js'
import type { ListedEntry } from './collection.js'
import { planColumns, type Column, type ColumnChoice } from './columns.js'
import { entriesOf } from './entries.js'
import { isWhole, LINE_END, sampleOf } from './lines.js'
import { Report, type Note, type SkipCounts, type Skipped } from './report.js'
import { tableOf } from './rows.js'

export interface Verdicts {
  readonly entries: ListedEntry[]
  /** The first 10,000. */
  readonly skipped: Skipped[]
  readonly skipCounts: SkipCounts
  readonly notes: Note[]
}

export interface Reading extends Verdicts {
  readonly columns: readonly Column[]
  readonly hasHeader: boolean
  /** Set, with no entries, if the text can be read in two ways until its columns are chosen. */
  readonly doubt?: Refusal
}

export interface ReadingOptions {
  readonly language: Language
  readonly columns?: ColumnChoice | null
  /** Leaves out the language's slurs and obscenities. */
  readonly skipsOffensive?: boolean
  /** Bounds the work that a stranger's text can cause. Words on one line count as lines. Up to 5,000. */
  readonly maxLines?: number
}

const CELLS_PER_LINE = 20

function checkCount(count: number, limit: number, things: string): void {
  if (count <= limit) return
  throw new Refusal(
    'TEXT_TOO_LARGE',
    `The text has over ${limit.toLocaleString('en')} ${things}. Split it into shorter lists.`,
    { limit, unit: things },
  )
}

function checkSize(text: string, maxLines: number): void {
  const maxCells = maxLines * CELLS_PER_LINE
  checkCount(text.split(LINE_END, maxLines + 1).length, maxLines, 'lines')
  checkCount(text.split(/[\t;,|]/, maxCells + 1).length, maxCells, 'cells')
}

function verdictsOf(entries: ListedEntry[], { skipped, skipCounts, notes }: Report): Verdicts {
  return { entries, skipped, skipCounts, notes }
}

function* read(text: string, options: ReadingOptions): Pausable<Reading> {
  const { language, skipsOffensive, maxLines } = options
  const choice = options.columns ?? {}
  const report = new Report()
  if (maxLines !== undefined) checkSize(text, maxLines)
  const table = yield* tableOf({ text, language, report, mayHaveHeader: choice.header !== false })

  const sample = yield* sampleOf(table.rows())
  const plan = planColumns(sample, { table, language, choice, report })
  const { header, columns, doubt } = plan

  if (maxLines !== undefined) checkCount(sample.length, maxLines, 'words')
  const rows = isWhole(sample) ? () => sample : table.rows
  if (doubt) report.note('COLUMNS_UNCLEAR', { line: Number(doubt.values.line) })
  const entries = doubt
    ? []
    : yield* entriesOf(rows, plan.itemOf, { language, skipsOffensive, report })
  return { ...verdictsOf(entries, report), columns, hasHeader: header !== undefined, doubt }
}

function atOnce<Result>(calculation: Pausable<Result>): Result {
  for (;;) {
    const step = calculation.next()
    if (step.done) return step.value
  }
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
  const entries = yield* entriesOf(
    () => items,
    (item) => item,
    { ...options, report, isLiteral: true },
  )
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
