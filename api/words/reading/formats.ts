// The formats that announce themselves, and so need none of the rules for typed lines.
import type { Pausable } from '../../rules/solver/pausable.js'
import { withoutEmphasis, withoutHtml } from './clean-text.js'
import { isMost, LONGEST_LINE, rowAt, sampleOf, type Row, type Table } from './lines.js'
import type { Report } from './report.js'
import { cellsIn, DELIMITERS } from './signs.js'

/** An array of texts, which may stand in a Markdown fence or below a comment. */
export function jsonArray(source: string): Table | undefined {
  const json = source.replace(/^(?:```|\/\/).*/gm, '').replace(/,(?=\s*\]\s*$)/, '')
  try {
    const isText = (item: unknown): boolean =>
      typeof item === 'string' && item.length <= LONGEST_LINE
    if (!(JSON.parse(json.trim()) as unknown[]).every(isText)) return undefined
  } catch {
    return undefined
  }
  const rows: Row[] = []
  let line = 1
  for (const [token] of json.matchAll(/\n|"[^"\\]*(?:\\.[^"\\]*)*"/g)) {
    if (token === '\n') line++
    else rows.push({ ...rowAt(line, token), cells: [JSON.parse(token) as string] })
  }
  return { rows, separator: '' }
}

interface Format extends Table {
  /** A line that gets no cells is a heading or a comment. */
  readonly cellsOf: (text: string, row: Row) => string[] | false
}

/** A `.dic` starts with its count. After a stem come its flags (`/MS`) and its kind (`po:noun`). */
function hunspell(lines: readonly Row[], report: Report): Format | undefined {
  if (!/^\d+\s*(?:#.*)?$/.test(lines[0]?.text.trim() ?? '')) return undefined
  if (!sampleOf(lines).some(({ text }) => /^[^\s,;/]+\/\S/.test(text))) return undefined
  report.note('HUNSPELL')
  const cellsOf = (text: string): string[] | false =>
    !/^[\t#/]/.test(text) &&
    text.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1).map((stem) => stem.replaceAll('\\/', '/'))
  return { rows: lines.slice(1), separator: '', cellsOf }
}

const ANKI_SETTING = /^#(?:separator|html|columns|(?:notetype|deck|tags|guid) column):.{0,200}$/
const ANKI_SIGNS = new Map(
  Object.entries({ comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
)

/** Anki's export starts with settings such as `#separator:tab` and `#deck column:2`. */
function anki(rows: readonly Row[]): Format | undefined {
  const lines = sampleOf(rows, 20).filter(({ text }) => ANKI_SETTING.test(text))
  const settings = lines.map(({ text }) => `${text.trim().toLowerCase()}\n`).join('')
  if (settings === '') return undefined
  const [, declared = rows.at(-1)?.text ?? ''] = /^#separator:(.*)/m.exec(settings) ?? []
  const separator = ANKI_SIGNS.get(declared) ?? DELIMITERS.find((d) => declared.includes(d)) ?? '\t'
  const header = rows.find(({ text }) => text.startsWith('#columns:'))
  const cellsOf = (text: string, row: Row): string[] | false =>
    (row === header || !text.startsWith('#')) &&
    cellsIn(text.replace(/^#columns:/, ''), separator)
      .filter((_, at) => !settings.includes(` column:${at + 1}\n`))
      .map((cell) => (settings.includes('#html:true') ? withoutHtml(cell) : cell))
  return { rows, separator, header, cellsOf }
}

const RULE = /^(?=[\s:-]*\|)[\s|:]*-[\s|:-]*$/

/** The row above `|---|---|` is a header, and what stands around the tables is prose. */
function markdownTable(lines: readonly Row[]): Format | undefined {
  const headers = new Set(lines.filter((_, at) => RULE.test(lines[at + 1]?.text ?? '')))
  const [header] = headers
  const listed = sampleOf(lines).filter(({ text }) => /\||^\s*[-*\d]/.test(text))
  if (!header?.text.includes('|') || !isMost(listed, ({ text }) => text.includes('|')))
    return undefined
  const cellsOf = (text: string, row: Row): string[] | false =>
    text.includes('|') &&
    (row === header || !headers.has(row)) &&
    text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => withoutEmphasis(withoutHtml(cell).replaceAll('\\|', '|')))
  return { rows: lines.filter(({ text }) => !RULE.test(text)), separator: '|', header, cellsOf }
}

/** Undefined if the lines announce no format, or the author has chosen another separator. */
export function* announcedTable(
  lines: readonly Row[],
  report: Report,
): Pausable<Table | undefined> {
  const format = hunspell(lines, report) ?? anki(lines) ?? markdownTable(lines)
  if (!format || (report.choice.separator ?? format.separator) !== format.separator)
    return undefined
  for (const row of format.rows) {
    const cells = format.cellsOf(row.text.slice(0, LONGEST_LINE), row)
    if (cells) row.cells = cells
    else row.skip = 'HEADING'
    yield
  }
  return format
}
