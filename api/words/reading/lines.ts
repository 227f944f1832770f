// Text → lines, and the rows that the later steps make of them.
import type { Pausable } from '../../rules/solver/pausable.js'
import type { SkipCode } from './report.js'

/** No text that is longer is tidied, normalised or searched with a pattern that can backtrack. */
export const LONGEST_LINE = 20_000
/** How many lines decide the form of a list: all of any text that the API takes. */
export const SAMPLE = 5000

export interface Row {
  /** From 1. */
  readonly line: number
  readonly text: string
  /** The indent and the bullet, number or `>` that were taken off its text. */
  readonly marker: string
  /** Empty while its text is all one cell, which spares a dictionary an array for each word. */
  cells: readonly string[]
  /** What the lines that were set in below it say. */
  below?: string
  /** Set if the row holds no entry, whichever columns are chosen. */
  skip?: SkipCode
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

export function rowAt(line: number, text: string, marker = ''): Row {
  return { line, text, marker, cells: UNPARTED, skip: undefined }
}

/** A dictionary has hundreds of thousands of these, and none needs a closer look. */
export function isBareWord({ text }: Row): boolean {
  return /^[a-zA-Zà-öø-ÿΑ-ωЁ-я]{1,60}$/.test(text)
}

// Word processors also break lines with a vertical tab, a form feed or a Unicode separator.
const OTHER_LINE_END = /\r\n|[\r\v\f\u0085\u2028\u2029]/g
export const LINE_END = new RegExp(`${OTHER_LINE_END.source}|\n`, 'g')
// eslint-disable-next-line no-control-regex -- a terminal's colours, and byte-order marks
const NOISE = /\x1b\[[\d;]{0,20}[a-z]|\ufeff/gi
// A spreadsheet saves an empty row as its delimiters.
const CONTENT = /[^\s,;|]/
const QUOTED_CELL = /(?:^|[\t;,|]) {0,9}"(?:[^"]|""){0,20000}" {0,9}(?=[\t;,|]|$)/gm

/** The lines that hold anything. A quoted cell may run over several, which make one. */
export function linesOf(source: string): Row[] {
  const texts = source
    .replace(NOISE, '')
    .replace(OTHER_LINE_END, '\n')
    .replace(QUOTED_CELL, (cell) => cell.replaceAll('\n', '\r'))
    .split('\n')
  const rows: Row[] = []
  let line = 1
  for (const text of texts) {
    const parts = text.includes('\r') ? text.split('\r') : undefined
    if (CONTENT.test(text)) rows.push(rowAt(line, parts?.join(' ') ?? text))
    line += parts?.length ?? 1
  }
  return rows
}

// U+F0A7 and U+F0B7 are the bullets that Word's Symbol and Wingdings fonts paste.
const BULLET = String.raw`[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐❖\uf0a7\uf0b7]|[-–—](?![\d-])|[*+:](?=\s)|\*(?=[^*]+$)`
const NUMBER = String.raw`\(?\d{1,6}(?:[.):]{1,2}(?!\d)(?:-\s)?|\s?[-–](?=\s))|#\d{1,6}[.):]?(?=\s)|\(?[a-z]\)(?=\s)`
const MARKER = new RegExp(
  String.raw`^\s*(?:>[\s>]*)?(?:(?:${BULLET}|${NUMBER})\s*(?:\[[ x]\]\s*)?|(?<=>\s*))`,
  'i',
)
// These begin real entries too (`101 dalmatians`, `E. coli`), so a list must count with them.
const COUNTER = /^\s*(?:\d{1,6}[ -]|(?:[a-z]|[ivx]{2,6})[.)]\s|o(?:\t|\s\s))\s*/i
const ONE_TWO = /^(?:0?1\W+0?2|a\W+b|i\W+ii|o o)\b/i
// A worksheet's columns go on counting along the line: `1. cat   2. dog`.
const NEXT_MARKER = /\s(?:\d{1,3}[.)]|•)\s(?=\p{L})/u
const WORDS_ALONE = /^(?:[\p{L}\p{M}\d\s.)'’•]|\b-\b){1,20000}$/u

/** Rule 1: a line is one entry, without its bullet or number. */
export function* withoutMarkers(lines: readonly Row[]): Pausable<Row[]> {
  const sample = sampleOf(lines)
  const counters = sample.flatMap(({ text }) => COUNTER.exec(text)?.[0].trim() ?? [])
  const counts = ONE_TWO.test(counters.join(' ')) && counters.length > sample.length / 2
  const rows: Row[] = []
  for (const row of lines) {
    const start = isBareWord(row) ? '' : row.text.slice(0, 100)
    const [marker] = MARKER.exec(start) ?? (counts ? COUNTER.exec(start) : null) ?? []
    if (marker === undefined) rows.push(row)
    else {
      const text = row.text.slice(marker.length)
      const parts = WORDS_ALONE.test(text) ? text.split(NEXT_MARKER) : [text]
      for (const part of parts) if (part.trim()) rows.push(rowAt(row.line, part.trim(), marker))
      yield
    }
  }
  return rows
}

/** Whether a row is the first, or comes after an empty line. */
export function followsGap(rows: readonly Row[], at: number): boolean {
  return (rows[at]?.line ?? 0) - (rows[at - 1]?.line ?? -1) > 1
}

/** The first rows that may hold entries. */
export function sampleOf(rows: readonly Row[], size = SAMPLE): Row[] {
  return rows
    .slice(0, SAMPLE)
    .filter(({ skip }) => !skip)
    .slice(0, size)
}

export function isMost<Item>(items: readonly Item[], holds: (item: Item) => unknown): boolean {
  return items.filter(holds).length * 2 > items.length
}

/** Of values that are equally common, the first. */
export function commonest(values: readonly (string | undefined)[]): string | undefined {
  const counts = new Map<string, number>()
  for (const value of values) if (value) counts.set(value, (counts.get(value) ?? 0) + 1)
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0]
}
