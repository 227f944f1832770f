// Rows → items: which columns hold the words, the clues and the categories.
import { Refusal } from '../../rules/refusal.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { excerptOf } from './clean-text.js'
import { isPlayable } from './entries.js'
import { isNumber, looksLikeLabel, takeHeader } from './header.js'
import { isWordLabel, MOST_COLUMNS, placesIn, type Places, type Role } from './labels.js'
import { commonest, isMost, sampleOf, type Row, type Table } from './lines.js'
import type { ColumnChoice, Context, Item } from './report.js'
import { DELIMITERS } from './signs.js'

export interface Column {
  /** From 1. */
  readonly number: number
  readonly name: string | null
  /** Its first few cells. */
  readonly sample: readonly string[]
  readonly role: Role | null
}

export interface Layout {
  readonly columns: readonly Column[]
  readonly hasHeader: boolean
  /** What parts the words from their clues, as `ColumnChoice` would name it. */
  readonly separator: string
  /** Set, with no entries, if the text can be read in two ways until its columns are chosen. */
  readonly doubt?: Refusal
}

// So many cells tell what a column holds.
const CELLS_JUDGED = 50
const CLUE_WITH_COMMA = /^[^,]*,[^ ][^,]*, /

/** The first filled cells of each column. */
function contentsOf(rows: readonly Row[], width: number, header?: Row): string[][] {
  const widest = Math.max(header?.cells.length ?? 0, ...rows.map(({ cells }) => cells.length))
  return Array.from({ length: Math.min(widest, width, MOST_COLUMNS) }, (_, at) =>
    rows
      .map(({ cells }) => cells[at] ?? '')
      .filter(Boolean)
      .slice(0, CELLS_JUDGED),
  )
}

/** A deck's name or a part of speech is repeated down its column, and words are not. */
function holdsWords(cells: readonly string[], { language }: Context): boolean {
  const isVaried = new Set(cells).size * 2 > cells.length
  return isVaried && !isMost(cells, (cell) => !isPlayable(cell, language))
}

/** A person types a space after a comma, and a spreadsheet does not. */
function isTyped(rows: readonly Row[], separator: string): boolean {
  return isMost(rows, ({ text }) => text.startsWith(`${separator} `, text.indexOf(separator)))
}

/** Commas and semicolons are also punctuation, so a row may have more cells than the table. */
function widthOf(rows: readonly Row[], separator: string, header?: Row): number {
  if (separator !== ',' && separator !== ';') return Infinity
  if (header && header.cells.length > 1) return header.cells.length
  const parted = rows.filter(({ cells }) => cells.length > 1)
  if (isTyped(parted, separator)) return Math.min(...parted.map(({ cells }) => cells.length))
  const tight = new RegExp(`${separator}(?! )`)
  const widths = parted.map(({ text, cells }) => Math.min(cells.length, text.split(tight).length))
  return Math.max(2, commonest(widths.sort((a, b) => a - b)) ?? 2)
}

/** Whether most rows hold three words or more, and no column holds longer clues. */
function isGrid(rows: readonly Row[], context: Context): boolean {
  const first = rows.slice(0, CELLS_JUDGED)
  const isClues = (cells: string[]): boolean =>
    rows.length > 1 && isMost(cells, (cell) => cell.includes(' '))
  return (
    isMost(
      first,
      ({ text, cells }) => cells[2] && (rows.length === 1 || !CLUE_WITH_COMMA.test(text)),
    ) && contentsOf(first, 3).every((cells) => holdsWords(cells, context) && !isClues(cells))
  )
}

/** Each cell as a word, also the last of `apple, pear, and plum.` */
function wordsOf({ line, text, cells, skip }: Row, separator: string): Item[] {
  if (skip) return [{ line, word: text, skip }]
  if (!text.includes(separator)) return [{ line, word: cells[0] ?? text, clue: cells[1] }]
  const words = cells.filter(Boolean)
  const last = (words.pop() ?? text).replace(/^(?:and|or|&) |(?<=^[^.]{1,60})\.$/g, '')
  return [...words, last].map((word) => ({ line, word }))
}

function checkChoice({ word, clue }: ColumnChoice, count: number): void {
  for (const column of [word, clue]) {
    if (typeof column !== 'number' || (column >= 0 && column <= count)) continue
    const message = `There is no column ${column}. Choose one from 1 to ${count}.`
    throw new Refusal('NO_SUCH_COLUMN', message, { column, count })
  }
  if (word && word === clue) {
    throw new Refusal('SAME_COLUMN', 'The words and the clues need a column each. Choose another.')
  }
}

/** The author's choice comes first, then the header's names, then the order of `textual`. */
function placesOf({ word, clue }: ColumnChoice, named: Places, textual: number[]): Places {
  const chosenClue = typeof clue === 'number' ? clue - 1 : undefined
  const unnamed = textual.filter((at) => at !== named.CLUE && at !== named.CATEGORY)
  const isFree = (at?: number): boolean => at !== undefined && at !== chosenClue
  const WORD = word ? word - 1 : ([named.WORD, ...unnamed, ...textual].find(isFree) ?? 0)
  // A column that the author gives one role loses its other, so words and clues change places.
  const namedClue = named.CLUE === WORD ? named.WORD : named.CLUE
  const rest = unnamed.filter((at) => at !== WORD).sort((a, b) => a - b)
  const nextText = rest.find((at) => at > WORD) ?? rest.at(-1)
  const CLUE = chosenClue ?? ((named.WORD ?? named.CLUE) === undefined ? nextText : namedClue)
  const CATEGORY = [WORD, CLUE].includes(named.CATEGORY) ? undefined : named.CATEGORY
  return { WORD, CLUE, CATEGORY }
}

/** The cells of a row that is too wide, with its extra ones joined again in one column. */
function narrowed({ text, cells }: Row, width: number, at: number, separator: string): string[] {
  const pieces = text.split(separator)
  const end = at + 1 + cells.findLastIndex(Boolean) + 1 - width
  const joined =
    pieces.length === cells.length
      ? pieces.slice(at, end).join(separator)
      : cells.slice(at, end).join(`${separator} `)
  return [...cells.slice(0, at), joined, ...cells.slice(end)]
}

function noteColumns(
  columns: readonly Column[],
  textual: number[],
  table: Table,
  context: Context,
): void {
  const { choice, language, report } = context
  for (const { number: column, name, sample, role } of columns) {
    const values = { column, text: name ?? sample[0] ?? '' }
    // Sentences before a second column may as well be the clues.
    const isEvident = name
      ? isWordLabel(name, language)
      : column === 1 && isMost(sample, looksLikeLabel)
    const other = textual.find((at) => at !== column - 1)
    if (role === 'WORD' && !choice.word && !isEvident && other !== undefined) {
      report.note('WORD_COLUMN', values, { word: other + 1, clue: column })
    }
    if (role !== null || sample.length === 0) continue
    const code = isMost(sample, isNumber) ? 'NUMBERS_LEFT_OUT' : 'COLUMN_LEFT_OUT'
    report.note(code, values, table.separator === ' ' ? { separator: '' } : { clue: column })
  }
}

export function* readColumns(table: Table, context: Context): Pausable<[Item[], Layout]> {
  const { choice, language, report } = context
  const { separator } = table
  const header = takeHeader(table, context)
  const body = header ? table.rows.filter((row) => row !== header) : table.rows
  const rows = sampleOf(body)
  const line = rows.find(({ cells }) => cells[1] && cells[2])?.line ?? rows[0]?.line ?? 1
  const isOpen = !header && typeof (choice.word ?? choice.clue) !== 'number'
  const mayBeWords = choice.word === 0 || (isOpen && isGrid(rows, context))
  const areWords = mayBeWords && (!isOpen || rows.length === 1 || isTyped(rows, separator))
  const width = mayBeWords ? Infinity : widthOf(rows, separator, header)
  const contents = contentsOf(rows, width, header)
  if (rows.length > 0) checkChoice(choice, contents.length)
  yield

  // After a sign that the author typed, even a number is a clue.
  const mayCount = [...DELIMITERS, ' '].includes(separator)
  const rank = contents.map((cells) => Number(!holdsWords(cells, context)))
  const textual = [...contents.keys()]
    .filter((at) => contents[at]?.length && !(mayCount && isMost(contents[at], isNumber)))
    .sort((a, b) => (rank[a] ?? 0) - (rank[b] ?? 0))
  const places = mayBeWords
    ? {}
    : placesOf(choice, placesIn(header?.cells ?? [], language), textual)
  const roles = ['WORD', 'CLUE', 'CATEGORY'] as const
  const columns = contents.map((cells, at) => ({
    number: at + 1,
    name: excerptOf(header?.cells[at] ?? '') || null,
    sample: cells.slice(0, 3).map(excerptOf),
    role: roles.find((role) => areWords || places[role] === at) ?? null,
  }))
  const layout = { columns, separator, hasHeader: header !== undefined }

  if (areWords) {
    report.note('ONE_LINE', { line }, rows.length > 1 ? { word: 1 } : { separator: '' })
    return [body.flatMap((row) => wordsOf(row, separator)), layout]
  }
  if (mayBeWords) {
    report.note('COLUMNS_UNCLEAR', { line }, { word: 0 })
    const message = `Line ${line} could be several words, or a word with its clue. Put each word on a line of its own, or add a header such as "word,clue,category".`
    return [[], { ...layout, doubt: new Refusal('AMBIGUOUS_LINE', message, { line }) }]
  }

  const parted = header ? undefined : rows.find(({ cells }) => cells[1])
  if (parted && separator.trim() !== '') {
    report.note('SEPARATOR', { line: parted.line, text: separator }, { separator: '' })
  }
  noteColumns(columns, textual, table, context)
  const { WORD = 0, CLUE = -1, CATEGORY = -1 } = places
  const widening = CLUE >= 0 ? CLUE : (textual.find((at) => at !== WORD) ?? WORD)

  function itemOf(row: Row): Item {
    const { line, text, skip } = row
    if (skip) return { line, word: row.cells.filter(Boolean).join(separator) || text, skip }
    if (header?.cells.every((name, at) => name === row.cells[at])) {
      return { line, word: text, skip: 'HEADING' }
    }
    if (row.cells.length < 2) return { line, word: row.cells[0] ?? text }
    const isWide = row.cells.findLastIndex(Boolean) >= width
    if (isWide && CLUE >= 0) report.note('CLUE_RUNS_ON', { line, text: separator })
    const cells = isWide ? narrowed(row, width, widening, separator) : row.cells
    return { line, word: cells[WORD] ?? '', clue: cells[CLUE], category: cells[CATEGORY] }
  }
  return [body.map(itemOf), layout]
}
