// Lines → rows, for a list that announces no format: typed, pasted, or saved from a sheet.
import type { Pausable } from '../../rules/solver/pausable.js'
import { withoutEmphasis } from './clean-text.js'
import { isPlainlyHeading, markHeadings, NUMBERED_PART } from './headings.js'
import { isMost, LONGEST_LINE, rowAt, SAMPLE, sampleOf, type Row, type Table } from './lines.js'
import { MAX_WORD_LENGTH, type ColumnChoice } from './report.js'
import { cellsIn, partLine, signCalled, signOf, voteOf } from './signs.js'

// A dictionary has hundreds of thousands of these, and none needs a closer look.
const BARE_WORD = /^[a-zA-Zà-öø-ÿΑ-ωЁ-я]{1,60}$/

// U+F0A7 and U+F0B7 are the bullets that Word's Symbol and Wingdings fonts paste.
const BULLET = String.raw`[•◦▪▫■□●○‣⁃·∙➢➤►▶→✓✔☐❖\uf0a7\uf0b7]|[-–—](?![\d-])|[*+](?=\s)`
const NUMBER = String.raw`\(?\d{1,6}(?:[.):]{1,2}(?!\d)|\s[-–](?=\s))|#\d{1,6}[.):]?(?=\s)|\(?[a-z]\)(?=\s)`
export const MARKER = new RegExp(String.raw`^(?:${BULLET}|${NUMBER})\s*(?:\[[ x]\]\s*)?`, 'i')
// These begin real entries too (`101 dalmatians`, `E. coli`), so a list must count with them.
const DOUBTFUL_MARKER = /^(?:\d{1,6} |(?:[a-z]|[ivx]{2,6})[.)]\s|o(?:\t|\s\s))\s*/i
const ANY_MARKER = new RegExp(`${MARKER.source}|${DOUBTFUL_MARKER.source}`, 'i')
// A worksheet's columns go on counting along the line: `1. cat   2. dog`.
const NEXT_MARKER = /\s(?:\d{1,3}[.)]|•)\s(?=\p{L})/u
const QUOTE = /^\s*>[\s>]*/
const HEADING_AND_WORDS = /^([^:,]{1,60}:) ([^,]+,[^,]+,.+)$/

/** Whether the list itself is quoted, as in a reply to an e-mail, with at most a few lines around it. */
function isOneQuote(texts: readonly string[]): boolean {
  const areQuoted = texts.map((text) => QUOTE.test(text))
  const quote = areQuoted.slice(areQuoted.indexOf(true), areQuoted.lastIndexOf(true) + 1)
  return quote.length * 2 > texts.length && quote.every(Boolean)
}

/** The lines without their bullets and numbers, and with the plain headings marked. */
function* unmarked(lines: readonly Row[]): Pausable<Row[]> {
  const sample = sampleOf(lines).map(({ text }) => text.trim())
  const first = sample.find((text) => DOUBTFUL_MARKER.test(text)) ?? ''
  const counts = sample.length > 1 && isMost(sample, (text) => DOUBTFUL_MARKER.test(text))
  const marker = counts && /^(?:0?1|a|i|o)\b/i.test(first) ? ANY_MARKER : MARKER
  const areEntries = isMost(sample, (text) => NUMBERED_PART.test(text))
  const isQuoted = isOneQuote(sample)

  const rows: Row[] = []
  for (const [at, row] of lines.entries()) {
    if (BARE_WORD.test(row.text) || row.text.length > LONGEST_LINE) {
      rows.push(row)
      continue
    }
    // A subheading above a quote is a word above its clue.
    const lead = QUOTE.test(lines[at + 1]?.text ?? '') ? /^##+ / : ''
    const untrimmed = row.text.replace(isQuoted ? QUOTE : lead, '').replaceAll(':**', '**:')
    const whole = untrimmed.trim()
    const text = whole.replace(marker, '')
    if (text === '') continue
    const isPart = NUMBERED_PART.test(text)
    const [, heading, words] =
      (isPart || lines.length === 1 ? HEADING_AND_WORDS.exec(text) : null) ?? []
    if (heading && words) rows.push(rowAt(row.line, heading, 'HEADING'), rowAt(row.line, words))
    else if (isPlainlyHeading(text) || (isPart && !areEntries)) {
      rows.push(rowAt(row.line, whole.replace(/(?<![,;])[,;]+$/, ''), 'HEADING'))
    } else if (text === whole) {
      // It keeps its outer tabs, which may be empty cells.
      rows.push(rowAt(row.line, untrimmed))
    } else {
      const parts = text.split(NEXT_MARKER)
      for (const part of parts.length > 1 && !parts.some(voteOf) ? parts : [text]) {
        rows.push({ ...rowAt(row.line, part.trim()), isMarked: true })
      }
    }
    yield
  }
  return rows
}

/** Spaces part words only in a list of one line that is too long for a phrase, and no sentence. */
function isSpacedOut([row, second]: readonly Row[]): boolean {
  const text = row?.text.trim() ?? ''
  return !second && text.length > MAX_WORD_LENGTH && text.includes(' ') && !/[.!?"]$/.test(text)
}

/** The rows without the `>` lines that give a clue to the word above. Any others stay comments. */
function withQuotesAsClues(rows: readonly Row[]): Row[] {
  let above: Row | undefined
  return rows.filter((row) => {
    const isQuote = QUOTE.test(row.text)
    if (!isQuote) above = row.skip || row.cells[1] ? undefined : row
    if (!isQuote || !above) return true
    const [word = above.text, clue] = above.cells
    const quote = withoutEmphasis(row.text.slice(0, LONGEST_LINE).replace(QUOTE, '').trim())
    if (quote) above.cells = [word, clue ? `${clue}; ${quote}` : quote]
    return false
  })
}

export function* typedList(lines: readonly Row[], choice: ColumnChoice): Pausable<Table> {
  const rows = yield* unmarked(lines)
  const sample = sampleOf(rows)
  const chosen = choice.separator ?? undefined
  const sign = chosen ? signCalled(chosen) : chosen === '' ? undefined : yield* signOf(sample)
  const isSpaced = chosen === undefined && !sign && isSpacedOut(sample)
  const everywhere = isSpaced ? ' ' : choice.word === 0 ? sign?.name : undefined

  let count = 0
  for (const row of rows) {
    if ((++count > SAMPLE && !chosen && BARE_WORD.test(row.text)) || row.skip) continue
    const parted = chosen === '' || everywhere ? undefined : partLine(row.text, sign)
    // No line holds a line end, so the last way gives one cell, without its quotation marks.
    row.cells = parted ?? cellsIn(row.text, everywhere ?? '\n')
    yield
  }
  const joined = chosen === '' ? rows : withQuotesAsClues(rows)
  const [title] = markHeadings(joined)
  const separator = sign?.name ?? everywhere ?? (joined.length < rows.length ? '>' : '')
  return { rows: joined, separator, title: title === sample[0] ? title : undefined }
}
