// The formats that announce themselves. Each gives its rows, or nothing if the text is another.
import { Refusal } from '../../rules/refusal.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { withoutEmphasis, withoutHtml } from './clean-text.js'
import { LONGEST_LINE, rowAt, sampleOf, type Row, type Table } from './lines.js'
import type { Report } from './report.js'
import { cellsIn, DELIMITERS, voteOf } from './signs.js'
import { MARKER } from './typed-list.js'

/** Gives each line its cells. One that gets none is a heading or a comment. */
function* withCells(
  lines: readonly Row[],
  cellsOf: (text: string, at: number) => string[] | false,
): Pausable<readonly Row[]> {
  for (const [at, row] of lines.entries()) {
    const cells = row.text.length <= LONGEST_LINE && cellsOf(row.text, at)
    if (cells) row.cells = cells
    else row.skip = row.text.length > LONGEST_LINE ? 'TOO_LONG' : 'HEADING'
    yield
  }
  return lines
}

function isArrayOfTexts(json: string): boolean {
  try {
    const items = JSON.parse(json) as unknown[]
    return items.every((item) => typeof item === 'string' && item.length <= LONGEST_LINE)
  } catch {
    return false
  }
}

/** It may stand in a Markdown fence, or below a comment. */
export function jsonArray(source: string): Table | undefined {
  if (!/^\s*(?:(?:```|\/\/).*\r?\n){0,5}\s*\[\s*"/.test(source.slice(0, 2000))) return undefined
  const json = source.replace(/^(?:```|\/\/).*/gm, '')
  if (!isArrayOfTexts(json.trim())) return undefined
  const rows: Row[] = []
  let line = 1
  for (const [token] of json.matchAll(/\n|"[^"\\]*(?:\\.[^"\\]*)*"/g)) {
    if (token === '\n') line++
    else rows.push({ ...rowAt(line, token), cells: [JSON.parse(token) as string] })
  }
  return { rows, separator: '' }
}

const OTHER_FORMATS = Object.entries({
  'a spreadsheet or document': /^(?:PK\p{Cc}{2}|%PDF-|\{\\rtf)/u,
  'HTML or XML': /^<(?:\?xml|!doctype|html|table|[ou]l)\b/i,
  JSON: /^(?:\[\s*["{]|\{\s*")/,
})

export function checkIsPlainText(text: string): void {
  const start = text.trimStart().slice(0, LONGEST_LINE)
  const [format] = OTHER_FORMATS.find(([, pattern]) => pattern.test(start)) ?? []
  if (format === undefined) return
  throw new Refusal(
    'NOT_A_WORD_LIST',
    `This is ${format}, not a word list. Save it as plain text with one word a line, or as "CSV UTF-8".`,
  )
}

/** A `.dic` starts with its count. After a stem come its flags (`/MS`) and its kind (`po:noun`). */
export function* hunspell(lines: readonly Row[], report: Report): Pausable<Table | undefined> {
  if (!/^\d+\s*(?:#.*)?$/.test(lines[0]?.text.trim() ?? '')) return undefined
  if (!sampleOf(lines).some(({ text }) => /^[^\s,;/]+\/\S/.test(text))) return undefined
  report.note('HUNSPELL')
  const stemOf = (text: string): string[] =>
    text.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1).map((stem) => stem.replaceAll('\\/', '/'))
  const rows = yield* withCells(lines.slice(1), (text) => !/^[\t#/]/.test(text) && stemOf(text))
  return { rows, separator: '' }
}

const ANKI_SETTING = /^#(separator|html|columns|(?:notetype|deck|tags|guid) column):(.*)$/
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
)

/** Anki's export starts with settings such as `#separator:tab` and `#deck column:2`. */
export function* anki(lines: readonly Row[]): Pausable<Table | undefined> {
  const matches = sampleOf(lines).map(({ text }) => ANKI_SETTING.exec(text))
  const settings = new Map(matches.flatMap((m) => (m ? [[m[1], m[2]?.trim().toLowerCase()]] : [])))
  if (settings.size === 0) return undefined

  const declared = settings.get('separator') ?? voteOf(lines.at(-1)?.text ?? '') ?? ''
  const separator = ANKI_SEPARATORS.get(declared) ?? DELIMITERS.find((d) => d === declared) ?? '\t'
  const reserved = [...settings].flatMap(([name, value]) =>
    name?.endsWith(' column') ? value : [],
  )
  const header = lines.find(({ text }) => text.startsWith('#columns:'))
  const rows = yield* withCells(lines, (text) => {
    if (text.startsWith('#') && text !== header?.text) return false
    return cellsIn(text.replace(/^#columns:/, ''), separator)
      .filter((_, at) => !reserved.includes(String(at + 1)))
      .map((cell) => (settings.get('html') === 'true' ? withoutHtml(cell) : cell))
  })
  return { rows, separator, header }
}

function isRule(row?: Row): boolean {
  return !!row && /^[\s|:-]+$/.test(row.text) && row.text.includes('|') && row.text.includes('-')
}

/** The row above `|---|---|` is a header, and what stands around the tables is prose. */
export function* markdownTable(lines: readonly Row[]): Pausable<Table | undefined> {
  const sample = sampleOf(lines)
  const header = sample[sample.findIndex(isRule) - 1]
  const inTables = sample.filter(({ text }) => text.includes('|'))
  const inLists = sample.filter(({ text }) => MARKER.test(text))
  if (!header?.text.includes('|') || inLists.length > inTables.length) return undefined

  const rows = yield* withCells(lines, (text, at) => {
    const isLaterHeader = isRule(lines[at + 1]) && lines[at] !== header
    if (!text.includes('|') || isLaterHeader) return false
    const cells = text.trim().replace(/^\||(?<!\\)\|$/g, '')
    return cells
      .split(/(?<!\\)\|/)
      .map((cell) => withoutEmphasis(cell.trim().replaceAll('\\|', '|')))
  })
  return { rows: rows.filter((row) => !isRule(row)), separator: '|', header }
}
