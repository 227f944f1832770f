// Lines → rows, for a list with no header: typed, pasted from a document, or saved from a sheet.
import type { Language } from '../../rules/language.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import {
  delimitedCells,
  DELIMITERS,
  rowAt,
  rowsOf,
  separatorIn,
  separatorOf,
  skippedAt,
  splitOnce,
  type Row,
  type Table,
} from './cells.js'
import { withoutBold } from './clean-text.js'
import { isWordLabel } from './header.js'
import { isMost, linesOf, LONGEST_LINE, sampleOf, type Line } from './lines.js'
import { MAX_WORD_LENGTH, type Report } from './report.js'

export interface Source {
  readonly text: string
  readonly sample: readonly Line[]
  readonly language: Language
  readonly report: Report
  /** False if the caller says that there is none. */
  readonly mayHaveHeader: boolean
}

/** A line without its bullet or number. */
interface ListLine extends Line {
  readonly wasMarked?: boolean
  readonly isHeading?: boolean
}

const MOST_TITLE_LINES = 5
// A dictionary has hundreds of thousands of these, and none needs a closer look.
const BARE_WORD = /^[a-zA-Z]{1,60}$/

// U+F0A7 and U+F0B7 are the bullets that Word's Symbol and Wingdings fonts paste.
const BULLET = String.raw`[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐❖\uf0a7\uf0b7]|[-–—](?!\d)|[*+](?=\s)`
const NUMBER = String.raw`\(?\d{1,6}(?:[.):]{1,2}(?!\d)|\s[-–](?=\s))|#\d{1,6}[.):]?(?=\s)|\(?[a-z]\)(?=\s)`
const MARKER = new RegExp(String.raw`^(?:${BULLET}|${NUMBER})\s*(?:\[[ x]\]\s*)?`, 'i')
// These begin real entries too (`101 dalmatians`, `E. coli`), so a list must use them throughout.
const DOUBTFUL_MARKER = /^(?:\d{1,6}\s|(?:[a-z]|[ivx]{2,6})[.)]\s|o(?:\t|\s\s))\s*/i
const ANY_MARKER = new RegExp(`${MARKER.source}|${DOUBTFUL_MARKER.source}`, 'i')
// A worksheet's columns go on counting along the line: `1. cat   2. dog`.
const NEXT_MARKER = /\s(?:\d{1,3}[.)]|•)\s(?=\p{L})/u

const COUNT_AFTER = /^(.*\S) +(\d[\d.,]*)$/
const COUNT_BEFORE = /^(\d+) +(\p{Ll}\S*)$/u

function markerOf(sample: readonly Line[]): RegExp {
  const doubtful = sample.map(({ text }) => text.trim()).filter((t) => DOUBTFUL_MARKER.test(t))
  const isUsedThroughout = doubtful.length > 1 && doubtful.length * 2 > sample.length
  return isUsedThroughout && /^(?:0?1|a|i|o)\b/i.test(doubtful[0] ?? '') ? ANY_MARKER : MARKER
}

/** `Week 3:`, a comment, a Markdown heading or fence, or the `sep=;` that tells Excel a delimiter. */
function isPlainlyHeading(text: string): boolean {
  if (text.endsWith(':')) return !/\t|[,;]\S/.test(text)
  return /^(?:#|\/\/ |```|sep=.?$)/.test(text)
}

function* listLines(lines: Iterable<Line>, marker: RegExp): Generator<ListLine> {
  for (const line of lines) {
    if (BARE_WORD.test(line.text) || line.text.length > LONGEST_LINE) {
      yield line
      continue
    }
    const { number } = line
    const trimmed = withoutBold(line.text).trim()
    const text = trimmed.replace(marker, '')
    if (isPlainlyHeading(text)) yield { number, text: trimmed, isHeading: true }
    // An unmarked line keeps its outer tabs, which may be empty cells.
    else if (text === trimmed) yield { number, text: withoutBold(line.text) }
    else if (text !== '') {
      const parts = text.split(NEXT_MARKER).map((part) => part.trim())
      const hasClue = parts.length > 1 && parts.some((part) => signOf(part) !== undefined)
      for (const part of hasClue ? [text] : parts) yield { number, text: part, wasMarked: true }
    }
  }
}

/** The separator on a line, other than at its end. */
function signOf(text: string): string | undefined {
  let end = text.length
  while (end > 0 && ' \t,;'.includes(text.charAt(end - 1))) end--
  return separatorIn(text.slice(0, end).trim())?.separator.sign
}

/** A single word above `word` is more likely a list that has both. */
export function looksLikeTitle(text: string): boolean {
  return /[\s\d:#=]/.test(text)
}

/** Whether a title has what most of the texts lack: a digit, a capital, or three words. */
function isUnlike(title: string, texts: readonly string[]): boolean {
  return [/\d/, /^\p{Lu}/u, /\s\p{Lu}/u, /\s\S+\s/].some(
    (trait) =>
      trait.test(title.slice(0, LONGEST_LINE)) &&
      isMost(texts, (text) => !trait.test(text.slice(0, MAX_WORD_LENGTH).trim())),
  )
}

/** Whether the first line stands apart from the rest, and is unlike them. */
function startsWithTitle([first, ...rest]: readonly Line[]): boolean {
  const [second, third] = rest
  if (!first || !second || second.number === first.number + 1) return false
  if (third ? third.number > second.number + 1 : !delimiterAlong(second.text)) return false

  const title = first.text.trim()
  const sign = separatorOf(rest)?.sign
  if (sign !== undefined && signOf(title) === sign) return false
  if (rest.every(({ text }) => signOf(text) !== undefined) && looksLikeTitle(title)) return true
  return isUnlike(title, third ? rest.map(({ text }) => text) : [''])
}

/** How many lines are a title by their look alone, with or without a blank line below them. */
function titleAboveWords(lines: readonly Line[]): number {
  const title = lines[0]?.text.slice(0, LONGEST_LINE).trim() ?? ''
  if (lines.length < 3 || !/^\p{Lu}|\d/u.test(title)) return 0
  const separator = separatorOf(lines.slice(1))
  if (separator && signOf(title) === separator.sign) return 0
  const [, ...words] = lines.map(
    ({ text }) => splitOnce(text.trim(), separator)?.cells[0] ?? text.trim(),
  )

  // The only lines without a clue, at the top of a table.
  const count = lines.findLastIndex(({ text }) => signOf(text) !== separator?.sign) + 1
  if (separator && count <= Math.min(MOST_TITLE_LINES, lines.length - 2)) {
    const isTitle = ({ text }: Line): boolean => count === 1 || looksLikeTitle(text.trim())
    if (lines.slice(0, count).every(isTitle) && isUnlike(title, words)) return count
  }
  // `Week 3` heads `island`, but `Apollo 11` belongs with `Mars`.
  const isNumbered = /^\p{Lu}.*\s\d/u.test(title) && !words.some((word) => /\d/.test(word))
  return isNumbered && isMost(words, (word) => /^\p{Ll}/u.test(word)) ? 1 : 0
}

/** How many of a list's first lines are about the list, and not in it. */
function titleLength(lines: readonly ListLine[], { language, mayHaveHeader }: Source): number {
  if (isMost(lines, ({ wasMarked = false }) => wasMarked)) {
    const firstMarked = lines.findIndex(({ wasMarked }) => wasMarked)
    return firstMarked <= MOST_TITLE_LINES ? firstMarked : 0
  }
  for (const [at, { text }] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    if (at === lines.length - 1) {
      if (delimiterAlong(text) === ',') return at
    } else if (separatorIn(text.trim())) break
    else if (mayHaveHeader && isWordLabel(text, language) && !/\d/.test(text)) return at + 1
    else if (!looksLikeTitle(text.trim())) break
  }
  return startsWithTitle(lines) ? 1 : titleAboveWords(lines)
}

function* partsOf(text: string, delimiter: string): Generator<string> {
  const part = new RegExp(` ?"[^"]{0,${LONGEST_LINE}}"(?=[${delimiter}]|$)|[^${delimiter}]+`, 'g')
  for (const [found] of text.matchAll(part)) if (found.trim() !== '') yield found.trim()
}

/** What parts the words of a list that is all on one line. Two parts are a word and its clue. */
function delimiterAlong(line: string): string | undefined {
  const text = line.trim()
  const sign = separatorIn(text)?.separator.sign
  if (sign === '-' || sign === '=' || sign === '→') return undefined
  for (const delimiter of ['\t', ';', ',']) {
    const [, second, third] = partsOf(text, delimiter)
    if (third !== undefined) return delimiter
    if (second !== undefined) return undefined
  }
  const isTooLongForPhrase = text.length > MAX_WORD_LENGTH && text.includes(' ')
  return isTooLongForPhrase && sign === undefined && !/[.!?"]$/.test(text) ? ' ' : undefined
}

/** The words of `Week 3: apple, pear, and plum.` as lines of their own. */
function* wordsAlong({ number, text }: Line, delimiter: string): Generator<ListLine> {
  const [first = ''] = partsOf(text, delimiter)
  const title = first.slice(0, first.indexOf(': ') + 1)
  if (title !== '') yield { number, text: title, isHeading: true }

  let last: string | undefined
  for (const part of partsOf(text.trim().slice(title.length), delimiter)) {
    if (last !== undefined) yield { number, text: last }
    last = part
  }
  yield { number, text: (last ?? '').replace(/^(?:and|or|&) /, '').replace(/^([^.]*)\.$/, '$1') }
}

/** How each line is parted into cells, and what that says about the columns. */
type Parting = Omit<Table, 'rows'> & { readonly cellsOf: (line: Line) => string[] }

function partingOf(body: readonly Line[], report: Report): Parting {
  const found = separatorOf(body)
  // Alone, `hello, world` is a phrase.
  const isPhrase = body.length === 1 && /^[^",]*, [^"]*$/.test(body[0]?.text ?? '')
  const separator = isPhrase && found?.sign === ',' ? undefined : found
  const noteSeparator = (line: number, sign: string): void => {
    if (sign !== '\t') report.note('SEPARATOR', { line, text: sign })
  }

  if (separator && DELIMITERS.includes(separator.sign)) {
    const delimiter = separator.sign
    const cellsOf = (line: Line): string[] => {
      const cells = delimitedCells(line, delimiter)
      if (cells.length === 1) return splitOnce(line.text.trim())?.cells ?? cells
      if (cells[1] !== '') noteSeparator(line.number, delimiter)
      return cells
    }
    return { delimiter, cellsOf }
  }

  const counted = [COUNT_AFTER, COUNT_BEFORE].find((pattern) => {
    const hasCount = ({ text }: Line): boolean => text.length < 100 && pattern.test(text.trim())
    return !separator && body.length > 1 && isMost(body, hasCount)
  })
  const cellsOf = ({ number: line, text: untrimmed }: Line): string[] => {
    const text = untrimmed.trim()
    const count = counted?.exec(text.length < 100 ? text : '')
    if (count) return count.slice(1)
    if (counted === COUNT_BEFORE) return ['', text]

    const parted = splitOnce(text, separator)
    const kept = parted ? undefined : signOf(text)
    if (parted) noteSeparator(line, parted.sign)
    if (kept !== undefined) report.note('PUNCTUATION_KEPT', { line, text: kept })
    const isQuoted = text.startsWith('"') && text.endsWith('"') && text.includes('""')
    return parted?.cells ?? [isQuoted ? text.slice(1, -1).replaceAll('""', '"') : text]
  }
  return { hasTypedClues: !counted, cellsOf }
}

export function* typedList(source: Source): Pausable<Table> {
  const { text, sample, report } = source
  const marker = markerOf(sample)
  const lines = (yield* sampleOf(listLines(sample, marker))).filter(({ isHeading }) => !isHeading)
  const titles = lines.splice(0, titleLength(lines, source))
  const [title] = titles
  if (title) report.note('TITLE', { line: title.number, text: title.text })
  const lastTitle = titles.at(-1)?.number ?? 0
  const isHeading = (line: ListLine): boolean => line.isHeading ?? line.number <= lastTitle

  yield
  const [only] = lines.length === 1 ? lines : []
  const delimiter = only && delimiterAlong(only.text)
  if (only && delimiter !== undefined) {
    report.note('ONE_LINE', { line: only.number })
    const words = function* (): Generator<ListLine> {
      for (const line of listLines(linesOf(text), marker)) {
        yield* isHeading(line) ? [line] : wordsAlong(line, delimiter)
      }
    }
    const toRow = (line: Line): Row =>
      isHeading(line) ? skippedAt(line, 'HEADING') : rowAt(line, [line.text])
    return { rows: () => rowsOf(words(), toRow) }
  }

  const body = lines.filter((line) => line.text.length <= LONGEST_LINE)
  const { cellsOf, ...form } = partingOf(body, report)
  function toRow(line: Line): Row {
    if (isHeading(line)) return skippedAt(line, 'HEADING')
    return rowAt(line, cellsOf(line))
  }
  function* rows(): Generator<Row> {
    for (const line of linesOf(text)) {
      const isBare = form.hasTypedClues && line.number > lastTitle && BARE_WORD.test(line.text)
      if (isBare) yield rowAt(line, [line.text])
      else yield* rowsOf(listLines([line], marker), toRow)
    }
  }
  return { ...form, rows }
}
