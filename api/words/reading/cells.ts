// A line → its cells.
import { CsvError, parse } from 'csv-parse/sync'
import { Refusal } from '../../rules/refusal.js'
import { LONGEST_LINE, type Line } from './lines.js'
import type { SkipCode } from './report.js'

export const DELIMITERS = ['\t', ';', ',', '|']

export interface Row {
  /** From 1. */
  readonly line: number
  /** As it was written. */
  readonly text: string
  readonly cells: readonly string[]
  /** Set if the row holds no entry, whichever columns are chosen. */
  readonly skip?: SkipCode
}

/** A text as rows, with what its form says about their columns. */
export interface Table {
  /** Makes them afresh at each call. */
  readonly rows: () => Iterable<Row>
  /** Set if the cells are parted as in CSV, and not at one sign between a word and its clue. */
  readonly delimiter?: string
  /** The line that names the columns, if the form was recognised by one. */
  readonly headerLine?: number
  /** Set if the text declares its columns: the names of those that hold no words or clues. */
  readonly reserved?: ReadonlyMap<number, string>
  /** The author put a sign before each clue, so even a number there is one. */
  readonly hasTypedClues?: boolean
}

export function rowAt({ number, text }: Line, cells: readonly string[]): Row {
  return { line: number, text, cells }
}

export function skippedAt({ number, text }: Line, skip: SkipCode): Row {
  return { line: number, text, cells: [], skip }
}

/** A row for each line. `toRow` never sees a line that is too long, and may drop one. */
export function* rowsOf(
  lines: Iterable<Line>,
  toRow: (line: Line) => Row | undefined,
): Generator<Row> {
  for (const line of lines) {
    const row = line.text.length > LONGEST_LINE ? skippedAt(line, 'TOO_LONG') : toRow(line)
    if (row && (row.skip ?? row.cells.some((cell) => cell !== ''))) yield row
  }
}

/** The trimmed cells of a line of CSV. Undefined if it leaves a quotation mark open. */
export function cellsIn(text: string, delimiter: string): string[] | undefined {
  if (!text.includes('"')) return text.split(delimiter).map((cell) => cell.trim())
  try {
    const options = { delimiter, record_delimiter: '\n', ltrim: true, relax_quotes: true }
    const [cells = []] = parse(text, options)
    // The parser leaves a cell's quotes on if a space follows them.
    return cells.map((cell) => (/^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell).trim())
  } catch (error) {
    if (error instanceof CsvError) return undefined
    throw error
  }
}

export function delimitedCells({ number: line, text }: Line, delimiter: string): string[] {
  const cells = cellsIn(text, delimiter)
  if (cells) return cells
  throw new Refusal(
    'UNCLOSED_QUOTE',
    `Line ${line} opens a quotation mark (") that is not closed. Close it or remove it.`,
    { line },
  )
}

/** What may stand between a word and its clue. A phrase may hold most of these too. */
export interface Separator {
  readonly sign: string
  /** The first that matches is where a line parts. */
  readonly patterns: readonly RegExp[]
  /** A use that no phrase would make, so that one line is enough to go by. */
  readonly sure?: RegExp
}

const SPACED_DASH = /\s(?:--?|[–—])\s/
// The hyphen of `pre- and post-war` is none.
const LOOSE_DASH = /[-–]\s(?!(?:and|or|to|und|oder|en|of|och|eller)\s)|\s[-–](?=\p{L})|—/u

const TAB: Separator = { sign: '\t', patterns: [/\t/], sure: /\t/ }
const DASH: Separator = {
  sign: '-',
  patterns: [SPACED_DASH, LOOSE_DASH],
  sure: new RegExp(`^(?:${SPACED_DASH.source}|\\s?[-–—]\\s?\\S+\\s\\S)`),
}
const SEPARATORS: readonly Separator[] = [
  { sign: ';', patterns: [/;/], sure: /^;(?! )/ },
  // The comma of `10,000` is none.
  { sign: ',', patterns: [/(?<!\d),|,(?!\d)/], sure: /^,(?! )/ },
  { sign: '|', patterns: [/\|/], sure: /^\|(?! )/ },
  DASH,
  { sign: '–', patterns: [/(?<=\p{L})–(?=\p{L})/u] },
  { sign: '=', patterns: [/\s=\s/, /=/], sure: /^\s=\s/ },
  { sign: '→', patterns: [/→|\s[-=]>\s/], sure: /^/ },
  { sign: ':', patterns: [/:\s/] },
]

// Past any word, and so as far as a separator is looked for.
const SEARCHED = 120
const ENCLOSED = /^"[^"]*"(?:"[^"]*")*|\([^()]*\)|\[[^[\]]*\]/g

/** The start of a line, with what is quoted or in brackets blanked out. */
function searchable(text: string): string {
  return text.slice(0, SEARCHED).replace(ENCLOSED, (enclosed) => 'x'.repeat(enclosed.length))
}

const ANY_SEPARATOR = new RegExp(
  SEPARATORS.map(({ patterns }) => `(${patterns.map(({ source }) => source).join('|')})`).join('|'),
  'u',
)

/** The first on a trimmed line, but a tab before all. */
export function separatorIn(text: string): { separator: Separator; isSure: boolean } | undefined {
  if (text.includes('\t')) return { separator: TAB, isSure: true }
  const start = searchable(text)
  const match = ANY_SEPARATOR.exec(start)
  const separator = SEPARATORS.find((_, at) => match?.[at + 1] !== undefined)
  if (!match || !separator) return undefined
  const isSure = text.startsWith('"') || (separator.sure?.test(start.slice(match.index)) ?? false)
  return { separator, isSure }
}

/** The commonest separator that some line surely has, or that most lines have. */
export function separatorOf(lines: readonly Line[]): Separator | undefined {
  const counts = new Map<Separator, number>()
  const sure = new Set<Separator>()
  for (const { text } of lines) {
    const found = separatorIn(text.trim())
    if (!found) continue
    counts.set(found.separator, (counts.get(found.separator) ?? 0) + 1)
    if (found.isSure) sure.add(found.separator)
  }
  const [commonest] = [...counts]
    .filter(([separator, count]) => sure.has(separator) || count * 2 > lines.length)
    .sort(([, a], [, b]) => b - a)
  return commonest?.[0]
}

/** A word and its clue, parted at the list's own separator or else at a tab or a spaced dash. */
export function splitOnce(
  text: string,
  separator?: Separator,
): { cells: string[]; sign: string } | undefined {
  const start = searchable(text)
  for (const pattern of [...(separator?.patterns ?? []), ...TAB.patterns, SPACED_DASH]) {
    const match = pattern.exec(start)
    if (!match) continue
    const { index, 0: sign } = match
    return { cells: [text.slice(0, index).trim(), text.slice(index + sign.length).trim()], sign }
  }
  return undefined
}
