// Tables as files. It is loaded only when someone saves one.
import { stringify } from 'csv-stringify/browser/esm/sync'
import { formatNumber, locale } from '../locales/i18n.js'

export type Row = (string | number | null)[]

export interface Sheet {
  /** Its name. */
  sheet: string
  data: Row[]
}

const FORMULA_OR_ERROR = /^\s*[=+\-@#]/
const TRUTH_VALUES: Readonly<Record<string, string[]>> = {
  en: ['true', 'false'],
  de: ['wahr', 'falsch'],
  es: ['verdadero', 'falso'],
  fr: ['vrai', 'faux'],
  it: ['vero', 'falso'],
  nl: ['waar', 'onwaar'],
  pt: ['verdadeiro', 'falso'],
  ru: ['истина', 'ложь'],
  sv: ['sant', 'falskt'],
  tr: ['doğru', 'yanlış'],
}

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? []

function monthsIn(language: string): string[] {
  const dates = Array.from({ length: 12 }, (_, month) => new Date(2000, month, 15))
  return dates.flatMap((date) =>
    (['long', 'short'] as const).flatMap((month) => [
      ...wordsIn(date.toLocaleDateString(language, { month })),
      ...wordsIn(date.toLocaleDateString(language, { month, day: 'numeric' })),
    ]),
  )
}

/** Puts an apostrophe before what a spreadsheet would take for a formula, a truth value, a number or a date. */
function textKeeper(): (text: string) => string {
  const languages = ['en', locale.value]
  const truthValues = languages.flatMap((language) => TRUTH_VALUES[language] ?? [])
  const wordsOfNumbers = new Set(['e', 'am', 'pm', ...languages.flatMap(monthsIn)])
  return (text) => {
    const plain = text.normalize('NFKC')
    const isNumber = /\d/.test(plain) && wordsIn(plain).every((word) => wordsOfNumbers.has(word))
    const isOther = FORMULA_OR_ERROR.test(plain) || truthValues.includes(plain.toLowerCase())
    return isNumber || isOther ? `'${text}` : text
  }
}

export function asCsv(rows: Row[]): Blob {
  const text = stringify(rows, {
    // Without the mark, Excel misreads every letter outside ASCII.
    bom: true,
    // Excel parts columns at the semicolon wherever the comma is the decimal sign.
    delimiter: formatNumber(0.5).includes(',') ? ';' : ',',
    record_delimiter: 'windows',
    // In a spreadsheet that expects the other sign, a bare name could begin a cell with a formula.
    quoted_string: true,
    cast: { string: textKeeper() },
  })
  return new Blob([text], { type: 'text/csv' })
}

const widthOf = (rows: Row[], column: number): number =>
  rows.reduce((most, row) => Math.max(most, String(row[column] ?? '').length + 2), 12)

/** A workbook's cells have types, so text needs no mark to stay text. */
export async function asWorkbook(sheets: Sheet[]): Promise<Blob> {
  const { default: writeXlsx } = await import('write-excel-file/browser')
  return writeXlsx(
    sheets.map((sheet) => ({
      ...sheet,
      columns: sheet.data[0]?.map((_, column) => ({ width: widthOf(sheet.data, column) })),
      stickyRowsCount: 1,
      stickyColumnsCount: 1,
    })),
  ).toBlob()
}

export function download(file: Blob, fileName: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(file)
  link.download = fileName
  link.click()
  // Some browsers fetch the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
