// Lines → rows, for each form that a text announces. One that announces none is a typed list.
import type { Language } from '../../rules/language.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import {
  cellsIn,
  delimitedCells,
  DELIMITERS,
  rowAt,
  rowsOf,
  separatorOf,
  skippedAt,
  type Row,
  type Table,
} from './cells.js'
import { withoutEmphasis, withoutHtml } from './clean-text.js'
import { countOf, headerEvidence, placesIn } from './header.js'
import { checkIsPlainText, linesOf, LONGEST_LINE, sampleOf, type Line } from './lines.js'
import { looksLikeTitle, typedList, type Source } from './typed-list.js'

const LINES_ABOVE_HEADER = 20
const LONGEST_HEADER = 2000
const LONGEST_JSON = 10_000_000
const LETTER = /\p{L}/u
const COMMENT = /^\s*(?:#+ |```)/

function isArrayOfTexts(text: string): boolean {
  if (text.length > LONGEST_JSON || !/^\[\s*"/.test(text)) return false
  try {
    const items = JSON.parse(text) as unknown[]
    return items.every((item) => typeof item === 'string' && item.length <= LONGEST_LINE)
  } catch {
    return false
  }
}

/** It may stand in a Markdown fence, or below a comment. */
function jsonArray(source: string): Table | undefined {
  if (!/^\s*(?:(?:```|\/\/).*\r?\n){0,5}\s*\[/.test(source.slice(0, LONGEST_HEADER)))
    return undefined
  const text = source.replace(/^(?:```|\/\/).*/gm, '')
  if (!isArrayOfTexts(text.trim())) return undefined
  return {
    *rows() {
      let line = 1
      for (const [token] of text.matchAll(/\n|"[^"\\]*(?:\\.[^"\\]*)*"/g)) {
        if (token === '\n') line++
        else yield { line, text: token, cells: [JSON.parse(token) as string] }
      }
    },
  }
}

/** A `.dic` starts with its count. After a stem come its flags (`/MS`) and its kind (`po:noun`). */
function hunspell({ text, sample, report }: Source): Table | undefined {
  const [count] = sample
  if (!count || !/^\d+\s*(?:#.*)?$/.test(count.text.trim())) return undefined
  if (!sample.some((line) => /^[^\s,;/]+\/\S/.test(line.text.trim()))) return undefined

  report.note('HUNSPELL')
  function toRow(line: Line): Row | undefined {
    if (line.number === count?.number) return undefined
    if (/^[\t#/]/.test(line.text)) return skippedAt(line, 'HEADING')
    const [stem = ''] = line.text.split(/(?<!\\)\/|\t| [a-z]{2}:/, 1)
    return rowAt(line, [stem.replaceAll('\\/', '/')])
  }
  return { rows: () => rowsOf(linesOf(text), toRow) }
}

const ANKI_SETTING = /^#(separator|html|columns|(?:notetype|deck|tags|guid)(?: column)?):(.*)$/
const ANKI_SEPARATORS = new Map(
  Object.entries({ tab: '\t', comma: ',', semicolon: ';', pipe: '|', colon: ':', space: ' ' }),
)

/** Anki's export starts with settings such as `#separator:tab` and `#deck column:2`. */
function anki({ text, sample }: Source): Table | undefined {
  const settings = new Map<string, { line: number; value: string }>()
  for (const line of sample) {
    if (!line.text.startsWith('#')) break
    const [, name, value = ''] = ANKI_SETTING.exec(line.text) ?? []
    if (name !== undefined) settings.set(name, { line: line.number, value })
  }
  if (![...settings.keys()].some((name) => /separator|html|column/.test(name))) return undefined

  const declared = settings.get('separator')?.value.trim().toLowerCase() ?? ''
  const delimiter =
    ANKI_SEPARATORS.get(declared) ??
    DELIMITERS.find((known) => known === declared) ??
    DELIMITERS.find((known) => known === separatorOf(sample.slice(0, LINES_ABOVE_HEADER))?.sign) ??
    '\t'
  const reserved = new Map<number, string>()
  for (const [name, { value }] of settings) {
    if (name.endsWith(' column')) reserved.set(Number(value) - 1, name.replace(' column', ''))
  }
  const header = settings.get('columns')
  const isHtml = settings.get('html')?.value.trim() === 'true'

  function toRow(line: Line): Row {
    if (line.number === header?.line) return rowAt(line, header.value.split(delimiter))
    if (line.text.startsWith('#')) return skippedAt(line, 'HEADING')
    const cells = delimitedCells(line, delimiter)
    return rowAt(line, isHtml ? cells.map(withoutHtml) : cells)
  }
  return { rows: () => rowsOf(linesOf(text), toRow), delimiter, reserved, headerLine: header?.line }
}

function isMarkdownRule(text: string): boolean {
  return /^[\s|:-]+$/.test(text) && text.includes('|') && text.includes('-')
}

/** The row above `|---|---|` is the header, and what stands around the table is prose. */
function markdownTable({ text, sample }: Source): Table | undefined {
  const header = sample[sample.findIndex((line) => isMarkdownRule(line.text)) - 1]
  if (!header?.text.includes('|')) return undefined
  const headerLine = header.number

  function toRow(line: Line): Row | undefined {
    if (isMarkdownRule(line.text)) return undefined
    const isProse = line.number < headerLine || !line.text.includes('|') || COMMENT.test(line.text)
    if (isProse) return skippedAt(line, 'HEADING')
    const cells = line.text
      .trim()
      .replace(/^\||(?<!\\)\|$/g, '')
      .split(/(?<!\\)\|/)
      .map((cell) => withoutEmphasis(cell.trim().replaceAll('\\|', '|')))
    return rowAt(line, cells)
  }
  return { rows: () => rowsOf(linesOf(text), toRow), delimiter: '|', headerLine }
}

/** The line near the top that names the columns, and so shows the delimiter. */
function findHeader(
  sample: readonly Line[],
  language: Language,
): { headerLine: number; delimiter: string } | undefined {
  const lines = sample.filter(({ text }) => LETTER.test(text))
  for (const [at, { number, text }] of lines.slice(0, LINES_ABOVE_HEADER).entries()) {
    if (text.length > LONGEST_HEADER) break
    for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
      const cells = cellsIn(text, delimiter) ?? []
      const evidence = headerEvidence(cells, language)
      if (evidence === undefined) continue

      const isTitle = (line: Line): boolean => {
        const [first = '', ...others] = cellsIn(line.text, delimiter)?.filter(Boolean) ?? []
        return others.length === 0 && looksLikeTitle(first)
      }
      // With nothing below it, `word, clue, world` is a list of words.
      const isHeader =
        at === lines.length - 1
          ? evidence === 'CERTAIN' &&
            countOf(placesIn(cells, language)) === cells.filter(Boolean).length
          : evidence === 'CERTAIN' || lines.slice(0, at).every(isTitle)
      if (isHeader) return { headerLine: number, delimiter }
    }
  }
  return undefined
}

/** CSV or TSV with a header. What stands above that is a title. */
function headedTable({ text, sample, language }: Source): Table | undefined {
  const found = findHeader(sample, language)
  if (!found) return undefined
  const { headerLine, delimiter } = found

  function toRow(line: Line): Row | undefined {
    if (line.number < headerLine) {
      const title = line.text.split(delimiter).filter(Boolean).join(delimiter)
      return LETTER.test(title) ? skippedAt({ ...line, text: title }, 'HEADING') : undefined
    }
    if (line.number > headerLine && COMMENT.test(line.text)) return skippedAt(line, 'HEADING')
    return rowAt(line, delimitedCells(line, delimiter))
  }
  return { rows: () => rowsOf(linesOf(text), toRow), ...found }
}

export function* tableOf(given: Omit<Source, 'sample'>): Pausable<Table> {
  const json = jsonArray(given.text)
  if (json) return json
  checkIsPlainText(given.text)

  const lines = yield* sampleOf(linesOf(given.text))
  const source = { ...given, sample: lines.filter(({ text }) => text.length <= LONGEST_LINE) }
  const announced = hunspell(source) ?? anki(source) ?? markdownTable(source) ?? headedTable(source)
  return announced ?? (yield* typedList({ ...given, sample: lines }))
}
