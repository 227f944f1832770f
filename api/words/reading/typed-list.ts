import { DELIMITERS } from './csv.js'
import { findHeadings } from './headings.js'
import { headingAt, type Item } from './item.js'
import { splitAtNumbers, withoutMarkers } from './markers.js'
import { readOneLine } from './one-line.js'
import { separatorOf, splitOnce } from './separator.js'
import { readHeaderlessTable } from './table.js'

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
  const items: Item[] = []
  body.forEach((text, index) => {
    if (text.trim() === '') return
    const line = index + 1
    items.push(separator === undefined ? { line, text } : { line, ...splitOnce(text, separator) })
  })
  return items
}

/** A list with no header row, as typed, pasted from a document, or saved from a spreadsheet. */
export function readTypedList(lines: readonly string[]): Item[] {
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
