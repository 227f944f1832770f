// A file's bytes → text, for the server and the browser alike. The content decides the format.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { Refusal } from '../../rules/refusal.js'
import type { FileText } from './workbook.js'

// By how they start. A workbook with a password is stored as an .xls is.
const UNREAD_FORMATS = Object.entries({
  '.xls': /^\xd0\xcf.\xe0/,
  '.ods': /^PK.{28}mimetypeapplication\/vnd\.oasis\.opendocument\.spreadsheet/s,
  PDF: /^%PDF-/,
  RTF: /^\{\\rtf/,
  'HTML/XML': /^\s*<(?:\?xml|!doctype|html|table|[ou]l)\b/i,
  JSON: /^\s*(?:\[\s*(?:"[^"]*",\s*)*)?\{\s*"/,
})

/** Refuses a file or a pasted text that starts as one of the formats that hold no plain list. */
export function checkFormat(start: string): void {
  const [format] = UNREAD_FORMATS.find(([, pattern]) => pattern.test(start.slice(0, 200))) ?? []
  if (format === undefined) return
  const message = `This is in the ${format} format, which is not read. Save the list as .xlsx, with no password, or as "CSV UTF-8".`
  throw new Refusal('NOT_A_WORD_LIST', message, { format })
}

/** `maxBytes` bounds what a workbook may unpack to. */
export async function fileText(bytes: Uint8Array, maxBytes: number): Promise<FileText> {
  const start = String.fromCharCode(...bytes.subarray(0, 100))
  checkFormat(start)
  if (start.startsWith('PK\x03\x04'))
    return (await import('./workbook.js')).workbookText(bytes, maxBytes)
  try {
    const text = new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes)
    // It is what UTF-16 without its mark looks like.
    if (/\0.\0/s.test(text)) throw new TypeError('NUL between letters')
    return { text, sheetsLeftOut: [] }
  } catch (cause) {
    const message =
      'This is not UTF-8 text. Save the file as UTF-8 ("CSV UTF-8" in a spreadsheet), or use the .xlsx workbook itself. Or convert it: "iconv -f cp1252 -t utf-8".'
    throw new Refusal('NOT_UTF8', message, {}, { cause })
  }
}
