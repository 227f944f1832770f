import { stringify } from 'csv-stringify/browser/esm/sync'
import { t } from '../locales/i18n.js'
import { isWon, type ListGame, missesIn } from './games.js'
import type { Standing } from './standings.js'

// What a spreadsheet would take for a formula, a number, a truth value or a date.
const NOT_PLAIN_TEXT = [
  /^[\p{N}\p{P}\p{Sm}\p{Sc}]/u,
  /^(true|false)$/i,
  /^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\p{L}*[\s./-]*\d[\d\s,./-]*$/iu,
]

const keepAsText = (text: string): string =>
  NOT_PLAIN_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text

const cellsOf = (game: ListGame | undefined): unknown[] =>
  game
    ? [isWon(game) ? t('lists.outcome.won') : t('lists.outcome.lost'), missesIn(game)]
    : [null, null]

/** A row for each player, and two columns for each word. */
export function resultsAsCsv(standings: Standing[], words: string[]): string {
  const totals = [
    t('lists.table.player'),
    t('lists.csv.guessed'),
    t('lists.csv.played'),
    t('lists.table.misses'),
    t('lists.csv.hints'),
  ]
  const header = [...totals, ...words.flatMap((word) => [word, t('lists.csv.missesOf', { word })])]
  const rows = standings.map(({ name, wins, finished, misses, hints }) => [
    ...[name, wins, finished.size, misses, hints],
    ...words.flatMap((word) => cellsOf(finished.get(word))),
  ])
  return stringify([header, ...rows], {
    // Without the mark, Excel misreads every letter outside ASCII.
    bom: true,
    record_delimiter: 'windows',
    // Where the semicolon parts columns, a bare name could begin a new cell with a formula.
    quoted_string: true,
    cast: { string: keepAsText },
  })
}

export function saveCsv(csv: string, fileName: string): void {
  const link = document.createElement('a')
  link.href = URL.createObjectURL(new Blob([csv], { type: 'text/csv' }))
  link.download = fileName
  link.click()
  // Some browsers fetch the address only after the click has returned.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000)
}
