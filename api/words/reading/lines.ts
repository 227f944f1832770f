// Text → lines, and the rows that the later steps make of them.
import type { SkipCode } from './report.js'

/** No text that is longer is tidied, normalised or searched with a pattern that can backtrack. */
export const LONGEST_LINE = 20_000
/** How many lines decide the form of a list: all of any text that the API takes. */
export const SAMPLE = 5000

export interface Row {
  /** From 1. */
  readonly line: number
  readonly text: string
  /** Empty while its text is all one cell, which spares a dictionary an array for each word. */
  cells: readonly string[]
  /** It had a bullet or a number. */
  isMarked: boolean
  /** Set if the row holds no entry, whichever columns are chosen. */
  skip: SkipCode | undefined
}

export interface Table {
  readonly rows: readonly Row[]
  /** What parts the cells, by its name in `ColumnChoice`. */
  readonly separator: string
  /** Set if the format itself says which row names the columns. */
  readonly header?: Row
  /** The first line, if only its look made it a heading. */
  readonly title?: Row
}

const UNPARTED: readonly string[] = []

export function rowAt(line: number, text: string, skip?: SkipCode): Row {
  return { line, text, cells: UNPARTED, isMarked: false, skip }
}

// Word processors also break lines with a vertical tab, a form feed or a Unicode separator.
export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/g
// A spreadsheet saves an empty row as its delimiters.
const CONTENT = /[^\s,;|]/
// eslint-disable-next-line no-control-regex -- a terminal's colours, and byte-order marks
const NOISE = /\x1b\[[\d;]{0,20}[a-z]|\ufeff/gi
const OPENS_CELL = /(?:^|[\t;,|]) *"/
const CLOSES_CELL = /^[^"]*" *(?:[\t;,|]|$)/

function hasUnpairedQuote({ text }: Row): boolean {
  return text.length <= LONGEST_LINE && text.split('"').length % 2 === 0
}

/** A quoted cell may run over several lines, which then count as the one where it starts. */
function withQuotedCellsJoined(lines: readonly Row[]): Row[] {
  const joined: Row[] = []
  let opening: number | undefined
  for (const row of lines) {
    joined.push(row)
    if (!hasUnpairedQuote(row)) continue
    if (opening !== undefined && CLOSES_CELL.test(row.text.replaceAll('""', ''))) {
      const parts = joined.splice(opening)
      joined.push(rowAt(parts[0]?.line ?? 1, parts.map(({ text }) => text).join(' ')))
      opening = undefined
    } else opening = OPENS_CELL.test(row.text) ? joined.length - 1 : undefined
  }
  return joined
}

/** The lines that hold anything, as rows that have no cells yet. */
export function linesOf(source: string): Row[] {
  const lines: Row[] = []
  const texts = source.replace(NOISE, '').split(LINE_END)
  texts.forEach((text, at) => CONTENT.test(text) && lines.push(rowAt(at + 1, text)))
  return source.includes('"') ? withQuotedCellsJoined(lines) : lines
}

/** The first rows that may hold entries. */
export function sampleOf(rows: readonly Row[]): Row[] {
  return rows.slice(0, SAMPLE).filter(({ skip }) => !skip)
}

export function isMost<Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean {
  return items.filter(holds).length * 2 > items.length
}

/** Of values that are equally common, the first. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>()
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}
