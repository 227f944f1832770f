import { isWordLabel } from './column-names.js'
import { DELIMITERS } from './csv.js'
import { findHeadings } from './headings.js'
import { headingAt, type Item } from './item.js'
import { splitAtNumbers, withoutMarkers } from './markers.js'
import { readOneLine } from './one-line.js'
import { separatorOf, splitOnce } from './separator.js'
import { readHeaderlessTable } from './table.js'

const BARE_WORD = /^(?:\p{L}[\p{L}'-]*)?$/u

function itemsOnLines(lines: readonly string[]): Item[] {
  const items: Item[] = []
  lines.forEach((text, index) => {
    if (text.trim() !== '') items.push({ line: index + 1, text })
  })
  return items
}

function readBody(body: readonly string[]): Item[] {
  const filled = body.map((text) => text.trim()).filter((text) => text !== '')
  const [first = ''] = filled
  if (filled.length === 1) {
    const items = readOneLine(first, body.findIndex((text) => text.trim() !== '') + 1)
    if (items) return items
  }

  const separator = separatorOf(filled)
  if (separator !== undefined && DELIMITERS.includes(separator)) {
    return readHeaderlessTable(body, separator)
  }
  const items = itemsOnLines(body)
  if (separator === undefined) return items
  return items.map(({ line, text }) => ({ line, ...splitOnce(text, separator) }))
}

/** A dictionary: hundreds of thousands of lines, with nothing on them but a word. */
function isBareList(lines: readonly string[]): boolean {
  const first = lines.find((line) => line !== '') ?? ''
  return !isWordLabel(first) && lines.every((line) => BARE_WORD.test(line))
}

/** A list with no header row, as typed, pasted from a document, or saved from a spreadsheet. */
export function readTypedList(lines: readonly string[]): Item[] {
  if (isBareList(lines)) return itemsOnLines(lines)

  const trimmed = lines.map((line) => line.trim())
  const unmarked = withoutMarkers(trimmed)
  const headings = findHeadings(trimmed, unmarked)

  const aside = [...headings].map((index) => headingAt(index + 1, trimmed[index] ?? ''))
  const body = lines.map((line, index) => {
    const text = unmarked[index] ?? ''
    if (headings.has(index)) return ''
    // An unmarked line keeps its outer tabs, which may be empty cells.
    if (text === trimmed[index]) return line

    const parts = splitAtNumbers(text)
    if (parts.length === 1) return text
    for (const part of parts) aside.push({ line: index + 1, text: part })
    return ''
  })

  const items = readBody(body)
  return aside.length === 0 ? items : [...aside, ...items].sort((a, b) => a.line - b.line)
}
