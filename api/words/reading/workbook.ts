// The first sheet of an .xlsx → text that reads as the same rows.
import { strFromU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import { readSheet } from 'read-excel-file/universal'
import { Refusal } from '../../rules/refusal.js'

const MOST_CELLS = 10_000_000

function tooLarge(): Refusal {
  const message = 'The workbook is too large once unpacked. Save its list as "CSV UTF-8".'
  return new Refusal('UNREADABLE_FILE', message)
}

/** The library fills the rectangle from A1 to the farthest cell, however few cells there are. */
function cellsSpannedBy(xml: string): number {
  let rows = 0
  let columns = 1
  for (const [tag] of xml.matchAll(/<(?:\w+:)?(?:row|c)\s[^<>]*>/g)) {
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? []
    rows = Math.max(rows, Number(digits))
    const column = [...letters.slice(0, 9)].reduce((sum, c) => sum * 26 + parseInt(c, 36) - 9, 0)
    if (!tag.endsWith('/>')) columns = Math.max(columns, column)
  }
  return rows * columns
}

/** The unzipper keeps no more of a part than the size that it declares. */
function unpack(bytes: Uint8Array, maxBytes: number): Unzipped {
  let total = 0
  const parts = unzipSync(bytes, {
    filter({ name, size, originalSize }) {
      if (!/\.(?:xml|rels)$/.test(name)) return false
      total += Math.max(size, originalSize)
      if (total > maxBytes) throw tooLarge()
      return true
    },
  })
  const fits = (part: Uint8Array): boolean => cellsSpannedBy(strFromU8(part)) <= MOST_CELLS
  if (!Object.values(parts).every(fits)) throw tooLarge()
  return parts
}

function cellText(cell: string | number | boolean | Date | null): string {
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '')
  const oneLine = text.replace(/\s/g, ' ')
  return /[",;|]/.test(oneLine) ? `"${oneLine.replaceAll('"', '""')}"` : oneLine
}

/** A line for each row, with tabs between its cells. */
export async function workbookText(bytes: Uint8Array, maxBytes: number): Promise<string> {
  try {
    // The library would inflate a large part in a worker, which the pages' policy forbids.
    const uncompressed = zipSync(unpack(bytes, maxBytes), { level: 0 })
    const rows = await readSheet(new Uint8Array(uncompressed).buffer)
    // One stored text can stand in any number of cells.
    let length = 0
    for (const row of rows) for (const cell of row) length += String(cell ?? '').length + 1
    if (length > maxBytes) throw tooLarge()
    return rows.map((row) => row.map(cellText).join('\t')).join('\n')
  } catch (cause) {
    if (cause instanceof Refusal) throw cause
    const message =
      'This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as "CSV UTF-8".'
    throw new Refusal('NOT_A_WORD_LIST', message, {}, { cause })
  }
}
