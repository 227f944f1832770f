// The first sheet of an .xlsx, as its author sees it → text that reads as the same rows.
import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped } from 'fflate'
import readWorkbook from 'read-excel-file/universal'
import { Refusal } from '../../rules/refusal.js'

export interface FileText {
  readonly text: string
  /** The names of a workbook's other sheets that are visible and hold anything. */
  readonly sheetsLeftOut: readonly string[]
}

const MOST_CELLS = 10_000_000
const LAST_COLUMN = 16_384
const BEFORE_TAG = /(?=<(?:\w+:)?(?:sheet|col|row|c)\s)/
const HIDDEN = /\s(?:hidden\s*=\s*["'](?:1|true)|state\s*=\s*["'](?:hidden|veryHidden))["']/

function tooLarge(): Refusal {
  const message = 'The workbook is too large once unpacked. Save its list as "CSV UTF-8".'
  return new Refusal('UNREADABLE_FILE', message)
}

/**
 * A part without its hidden sheets and cells, which the library would read. It also fills the
 * rectangle from A1 to the farthest cell, however few cells there are, so that is measured.
 */
function visiblePart(xml: string): { xml: string; cells: number } {
  const hiddenColumns = new Uint8Array(LAST_COLUMN + 1)
  let [rows, columns, lastHidden, isRowHidden] = [0, 1, 0, false]
  const pieces = xml.split(BEFORE_TAG).map((piece) => {
    const [tag = '', name] = /^<(?:\w+:)?(sheet|col|row|c)\s[^<>]*>/.exec(piece) ?? []
    if (name === 'sheet')
      return HIDDEN.test(tag) ? piece.slice(tag.length).replace(/^<\/[\w:]*sheet>/, '') : piece
    if (name === 'row') isRowHidden = HIDDEN.test(tag)
    if (name === 'col' && HIDDEN.test(tag)) {
      const [min = 0, max = 0] = [/\smin=.(\d+)/, /\smax=.(\d+)/].map((at) =>
        Number(at.exec(tag)?.[1] ?? 0),
      )
      hiddenColumns.fill(1, Math.max(min, lastHidden), max + 1)
      lastHidden = Math.max(lastHidden, max)
    }
    const [, letters = '', digits = '0'] = /\sr\s*=\s*["']([A-Z]*)([^"']*)/.exec(tag) ?? []
    rows = Math.max(rows, Number(digits))
    if (name !== 'c' || tag.endsWith('/>')) return piece
    const column = [...letters.slice(0, 9)].reduce((sum, c) => sum * 26 + parseInt(c, 36) - 9, 0)
    columns = Math.max(columns, column)
    return isRowHidden || hiddenColumns[column] ? piece.replace(/^.*?<\/(?:\w+:)?c>/s, '') : piece
  })
  return { xml: pieces.join(''), cells: rows * columns }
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
  let spanned = 0
  for (const [name, part] of Object.entries(parts)) {
    const { xml, cells } = visiblePart(strFromU8(part))
    spanned += cells
    if (!(spanned <= MOST_CELLS)) throw tooLarge()
    parts[name] = strToU8(xml)
  }
  return parts
}

function cellText(cell: string | number | boolean | Date | null): string {
  // What was typed, such as `wahr`, is not stored. The quotes keep `=` from parting the line.
  if (typeof cell === 'boolean') return cell ? '"=TRUE()"' : '"=FALSE()"'
  const text = cell instanceof Date ? cell.toISOString().slice(0, 10) : String(cell ?? '')
  const oneLine = text.replace(/\s/g, ' ')
  return /[",;|]/.test(oneLine) ? `"${oneLine.replaceAll('"', '""')}"` : oneLine
}

/** A line for each row, with tabs between its cells. */
export async function workbookText(bytes: Uint8Array, maxBytes: number): Promise<FileText> {
  try {
    // The library would inflate a large part in a worker, which the pages' policy forbids.
    const uncompressed = zipSync(unpack(bytes, maxBytes), { level: 0 })
    const sheets = await readWorkbook(new Uint8Array(uncompressed).buffer)
    const [first, ...others] = sheets.filter(({ data }) => data.length > 0)
    const rows = first?.data ?? []
    // One stored text can stand in any number of cells.
    let length = 0
    for (const row of rows) for (const cell of row) length += String(cell ?? '').length + 1
    if (length > maxBytes) throw tooLarge()
    const text = rows.map((row) => row.map(cellText).join('\t')).join('\n')
    return { text, sheetsLeftOut: others.map(({ sheet }) => sheet) }
  } catch (cause) {
    if (cause instanceof Refusal) throw cause
    const message =
      'This is not an .xlsx workbook, or it is damaged. Save it again as .xlsx or as "CSV UTF-8".'
    throw new Refusal('NOT_A_WORD_LIST', message, {}, { cause })
  }
}
