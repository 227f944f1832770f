// Tables as files. It is loaded only when someone saves one.
import { stringify } from 'csv-stringify/browser/esm/sync'

export type Row = (string | number | null)[]

// What a spreadsheet would take for a formula, a number, a truth value or a date.
const NOT_PLAIN_TEXT = [
  /^[\p{N}\p{P}\p{Sm}\p{Sc}]/u,
  /^(true|false)$/i,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s./-]*\d[\d\s,./-]*$/iu,
]

const keepAsText = (text: string): string =>
  NOT_PLAIN_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text

export function asCsv(rows: Row[]): Blob {
  const text = stringify(rows, {
    // Without the mark, Excel misreads every letter outside ASCII.
    bom: true,
    record_delimiter: 'windows',
    // Where the semicolon parts columns, a bare name could begin a new cell with a formula.
    quoted_string: true,
    cast: { string: keepAsText },
  })
  return new Blob([text], { type: 'text/csv' })
}

export function download(file: Blob, fileName: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = fileName
  link.click()
  // Some browsers fetch the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
