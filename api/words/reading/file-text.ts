// A file's bytes → text, for the server and the browser alike. The content decides the format.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { Refusal } from '../../rules/refusal.js'
import type { FileText } from './workbook.js'

// By how they start. A workbook with a password is stored as an .xls is.
const UNREAD_FORMATS = Object.entries({
  '.xls': /^\xd0\xcf.\xe0/,
  '.ods': /^PK.{28}mimetypeapplication\/vnd\.oasis\.opendocument\.spreadsheet/s,
  PDF: /^%PDF-/,
})

function decode(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
  } catch {
    return undefined
  }
}

/** `maxBytes` bounds what a workbook may unpack to. */
export async function fileText(bytes: Uint8Array, maxBytes: number): Promise<FileText> {
  const start = String.fromCharCode(...bytes.subarray(0, 100))
  const [format] = UNREAD_FORMATS.find(([, pattern]) => pattern.test(start)) ?? []
  if (format !== undefined) {
    const message = `This is in the ${format} format, which is not read. Save the list as .xlsx, with no password, or as "CSV UTF-8".`
    throw new Refusal('NOT_A_WORD_LIST', message, { format })
  }
  if (start.startsWith('PK\x03\x04'))
    return (await import('./workbook.js')).workbookText(bytes, maxBytes)

  const text = decode(bytes)
  // NUL is what UTF-16 without its mark looks like.
  if (text !== undefined && !text.includes('\0')) return { text, sheetsLeftOut: [] }
  throw new Refusal(
    'NOT_UTF8',
    'This is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet), or use the .xlsx workbook itself. Or convert it: "iconv -f cp1252 -t utf-8".',
  )
}
