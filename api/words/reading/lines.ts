// Text → lines. They are made one at a time, so a file costs no memory for those that are skipped.
import { Refusal } from '../../rules/refusal.js'
import type { Pausable } from '../../rules/solver/pausable.js'

/** No line that is longer is tidied, normalised or searched with a pattern that can backtrack. */
export const LONGEST_LINE = 20_000

export interface Line {
  /** From 1. */
  readonly number: number
  readonly text: string
}

// Word processors also break lines with a vertical tab, a form feed or a Unicode separator.
export const LINE_END = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/

// A spreadsheet saves an empty row as its delimiters.
const CONTENT = /[^\s,;|]/
// eslint-disable-next-line no-control-regex -- a terminal's colours, and byte-order marks
const NOISE = /\x1b\[[\d;]{0,20}[a-z]|\ufeff/gi

// U+FFFD is what a decoder leaves of bytes that it cannot read; NUL is UTF-16 without its mark.
const UNDECODED = /[\ufffd\0]/

const OTHER_FORMATS = [
  { name: 'a spreadsheet or document', start: /^(?:PK\p{Cc}{2}|%PDF-|\{\\rtf)/u },
  { name: 'HTML or XML', start: /^<(?:\?xml|!doctype|html|table|[ou]l)\b/i },
  { name: 'JSON', start: /^(?:\[\s*["{]|\{\s*")/ },
]

/** Refuses another kind of file, and one that was not decoded. */
export function checkIsPlainText(text: string): void {
  const start = text.trimStart().slice(0, LONGEST_LINE)
  const format = OTHER_FORMATS.find((other) => other.start.test(start))
  if (format) {
    throw new Refusal(
      'NOT_A_WORD_LIST',
      `This is ${format.name}, not a word list. Save it as plain text with one word a line, or as "CSV UTF-8".`,
    )
  }
  if (!UNDECODED.test(text)) return
  for (const { number: line, text: content } of filledLines(text)) {
    if (!UNDECODED.test(content)) continue
    throw new Refusal(
      'NOT_UTF8',
      `Line ${line} is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet), or use the .xlsx workbook itself. Or convert it: "iconv -f cp1252 -t utf-8".`,
      { line },
    )
  }
}

function* filledLines(source: string): Generator<Line> {
  // Sticky, so that a test moves past a line and allocates nothing.
  const toLineEnd = /[^\n\r\v\f\u0085\u2028\u2029]*/y
  const hasNoise = source.search(NOISE) >= 0
  for (let number = 1, start = 0; start < source.length; number++) {
    toLineEnd.lastIndex = start
    toLineEnd.test(source)
    const end = toLineEnd.lastIndex
    const found = source.slice(start, end)
    const text = hasNoise && found.length <= LONGEST_LINE ? found.replace(NOISE, '') : found
    if (text !== '' && CONTENT.test(text)) yield { number, text }
    start = end + (source[end] === '\r' && source[end + 1] === '\n' ? 2 : 1)
  }
}

function hasUnpairedQuote(text: string): boolean {
  let isUnpaired = false
  for (let at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) isUnpaired = !isUnpaired
  return isUnpaired
}

const OPENS_CELL = /(?:^|[\t;,|]) *"/
const CLOSES_CELL = /^[^"]*" *(?:[\t;,|]|$)/

/** A quoted cell may run over several lines, which then count as the one where it starts. */
function* withQuotedCellsJoined(lines: Iterable<Line>): Generator<Line> {
  let open: Line[] = []
  let length = 0
  for (const line of lines) {
    const isUnpaired = line.text.length <= LONGEST_LINE && hasUnpairedQuote(line.text)
    const [first] = open
    length = (first ? length : 0) + line.text.length

    if (first && isUnpaired && CLOSES_CELL.test(line.text.replaceAll('""', ''))) {
      yield { number: first.number, text: [...open, line].map(({ text }) => text).join(' ') }
      open = []
      continue
    }
    if (first && (isUnpaired || length > LONGEST_LINE)) {
      yield* open
      open = []
      length = line.text.length
    }
    if (open.length > 0 || (isUnpaired && OPENS_CELL.test(line.text))) open.push(line)
    else yield line
  }
  yield* open
}

/** The lines that hold anything. */
export function linesOf(text: string): Iterable<Line> {
  return text.includes('"') ? withQuotedCellsJoined(filledLines(text)) : filledLines(text)
}

// Enough for the whole of any text that the API takes.
const SAMPLE = { count: 5001, characters: 1_200_000 }

/** The start of a list, from which all choices about its form are made. */
export function* sampleOf<Part extends { readonly text: string }>(
  parts: Iterable<Part>,
): Pausable<Part[]> {
  const sample: Part[] = []
  let characters = 0
  for (const part of parts) {
    sample.push(part)
    characters += Math.min(part.text.length, LONGEST_LINE)
    if (sample.length === SAMPLE.count || characters > SAMPLE.characters) break
    yield
  }
  return sample
}

/** Whether a sample holds all that there is. */
export function isWhole(sample: readonly { readonly text: string }[]): boolean {
  const characters = sample.reduce((sum, { text }) => sum + text.length, 0)
  return sample.length < SAMPLE.count && characters <= SAMPLE.characters
}

export function isMost<Item>(items: readonly Item[], holds: (item: Item) => boolean): boolean {
  return items.filter(holds).length * 2 > items.length
}
