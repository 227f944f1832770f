// Rows → columns: which row is the header, and which columns hold the words, clues and categories.
import type { Language } from '../../rules/language.js'
import { Refusal } from '../../rules/refusal.js'
import type { Row, Table } from './cells.js'
import { excerptOf } from './clean-text.js'
import type { Item } from './entries.js'
import {
  countOf,
  headerOf,
  isNumber,
  isWordLabel,
  looksLikeLabel,
  MOST_COLUMNS,
  nameOf,
  placesIn,
  type Places,
  type Role,
} from './header.js'
import { isMost } from './lines.js'
import type { Report } from './report.js'

/** What the caller overrules. Columns count from 1. */
export interface ColumnChoice {
  readonly word?: number | null
  /** 0 for none. */
  readonly clue?: number | null
  /** Whether the first row names the columns. */
  readonly header?: boolean | null
}

export interface Column {
  /** From 1. */
  readonly number: number
  readonly name: string | null
  /** Its first few cells. */
  readonly sample: readonly string[]
  readonly role: Role | null
}

export interface Plan {
  readonly header?: Row
  readonly columns: readonly Column[]
  /** Why the rows cannot be read until the caller chooses the columns. */
  readonly doubt?: Refusal
  readonly itemOf: (row: Row) => Item | undefined
}

interface Context {
  readonly table: Table
  readonly language: Language
  readonly choice: ColumnChoice
  readonly report: Report
}

const CELLS_SHOWN = 3

/** The filled cells of each column. */
function columnsOf(rows: readonly Row[], header?: Row): string[][] {
  const columns: string[][] = header?.cells.slice(0, MOST_COLUMNS).map(() => []) ?? []
  for (const { cells } of rows) {
    cells.slice(0, MOST_COLUMNS).forEach((cell, at) => {
      const column = (columns[at] ??= [])
      if (cell !== '') column.push(cell)
    })
  }
  return columns
}

function checkChoice({ word, clue }: ColumnChoice, count: number): void {
  for (const column of [word, clue === 0 ? null : clue]) {
    if (typeof column !== 'number' || (column >= 1 && column <= count)) continue
    const message = `There is no column ${column}. Choose one from 1 to ${count}.`
    throw new Refusal('NO_SUCH_COLUMN', message, { column, count })
  }
  if (typeof word === 'number' && word === clue) {
    throw new Refusal('SAME_COLUMN', 'The words and the clues need a column each. Choose another.')
  }
}

function strayDelimiter({ line }: Row, delimiter: string): Refusal {
  const name = delimiter === '\t' ? 'a tab' : `"${delimiter}"`
  return new Refusal(
    'STRAY_DELIMITER',
    `Line ${line} has more cells than the table has columns. Put quotation marks around a word or clue that contains ${name}.`,
    { line, delimiter },
  )
}

interface Guess {
  readonly places: Places
  readonly doubt?: Refusal
  /** The clue is the rest of its line, delimiters and all. */
  readonly runsOn?: boolean
}

/** The word column is the one so named, or else the only other one with text, or a nameless first. */
function byName({ line, cells }: Row, named: Places, textual: readonly number[]): Guess {
  const names = cells.slice(0, MOST_COLUMNS).map(nameOf)
  const name = names.find(
    (each, at) => Object.values(named).includes(at) && names.includes(each, at + 1),
  )
  if (name !== undefined) {
    const message = `The header on line ${line} has two columns called "${name}". Rename or remove one.`
    return { places: named, doubt: new Refusal('DUPLICATE_COLUMN', message, { line, name }) }
  }
  if (named.WORD !== undefined) return { places: named }

  const [word, ...others] = textual.filter((at) => at !== named.CLUE && at !== named.CATEGORY)
  const isClear = word !== undefined && (others.length === 0 || (word === 0 && names[0] === ''))
  if (isClear) return { places: { ...named, WORD: word } }
  const message = `The header on line ${line} does not say which column has the words. Call that column "word".`
  return { places: named, doubt: new Refusal('NO_WORD_COLUMN', message, { line }) }
}

/** Without a header, a third cell may be a spare column, the rest of a clue, or one more word. */
function withSpareCells(
  rows: readonly Row[],
  places: Places,
  delimiter: string,
  textual: readonly number[],
): Guess {
  const { CLUE: clue = Infinity } = places
  const wide = rows.filter(({ cells }) =>
    cells.some((cell, at) => at > clue && cell !== '' && textual.includes(at)),
  )
  const [first] = wide
  if (!first) return { places }

  // A spreadsheet gives all its rows one width, quotes a clue with a comma, and adds no spaces.
  const clued = rows.filter(({ cells }) => cells[clue])
  const isRagged = clued.some(({ cells }) => cells.length !== first.cells.length)
  const isPunctuation = ',;'.includes(delimiter)
  const hasQuotedCell = rows.some(({ text }) => text.includes(`${delimiter}"`))
  const isSentence = ({ text }: Row): boolean => {
    const [start = '', next = ''] = text.split(delimiter, clue + 2).slice(clue)
    return !start.startsWith(' ') && next.startsWith(' ')
  }
  if (isPunctuation && !hasQuotedCell && wide.every(isSentence)) return { places, runsOn: true }

  if (isMost(clued, ({ cells }) => !cells[clue]?.includes(' '))) {
    const { line } = first
    const message = `Line ${line} could be several words, or a word with its clue. Put each word on a line of its own, or add a header such as "word,clue,category".`
    return { places, doubt: new Refusal('AMBIGUOUS_LINE', message, { line }) }
  }
  if (!isRagged || !isPunctuation) return { places }
  return hasQuotedCell
    ? { places, doubt: strayDelimiter(first, delimiter) }
    : { places, runsOn: true }
}

/** `textual` has the places of the columns that could hold words or clues. */
function guessPlaces(
  header: Row | undefined,
  rows: readonly Row[],
  textual: readonly number[],
  { table, language, choice }: Context,
): Guess {
  const named = header ? placesIn(header.cells, language) : {}
  const chosenWord = typeof choice.word === 'number' ? choice.word - 1 : undefined
  const chosenClue = typeof choice.clue === 'number' ? choice.clue - 1 : undefined
  const free = textual.filter((at) => at !== chosenWord && at !== chosenClue)
  const hasLetters = (at: number): boolean =>
    rows.some(({ cells }) => /\p{L}/u.test(cells[at] ?? ''))

  let guess: Guess
  if (header && countOf(named) > 0) guess = byName(header, named, free)
  else {
    const WORD = chosenWord ?? free.find(hasLetters) ?? 0
    const CLUE = chosenClue ?? (table.hasTypedClues ? 1 : free.find((at) => at > WORD))
    const { delimiter, reserved } = table
    guess =
      header || reserved || delimiter === undefined
        ? { places: { WORD, CLUE } }
        : withSpareCells(rows, { WORD, CLUE }, delimiter, CLUE === -1 ? [] : textual)
  }
  if (chosenWord === undefined && chosenClue === undefined) return guess

  // A column that the caller gives one role loses its other, so words and clues change places.
  const { places } = guess
  const WORD = chosenWord ?? (places.WORD === chosenClue ? undefined : places.WORD) ?? free[0]
  const other = named.WORD !== WORD && named.WORD !== undefined ? named.WORD : free[0]
  const hasClash = places.CLUE === WORD || (places.CLUE === undefined && countOf(named) === 0)
  const CLUE = chosenClue ?? (hasClash ? other : places.CLUE)
  const CATEGORY = [WORD, CLUE].includes(places.CATEGORY) ? undefined : places.CATEGORY
  return { places: { WORD, CLUE, CATEGORY }, runsOn: guess.runsOn }
}

function itemMaker(header: Row | undefined, guess: Guess, context: Context): Plan['itemOf'] {
  const { WORD = 0, CLUE = -1, CATEGORY = -1 } = guess.places
  const { delimiter } = context.table
  return (row) => {
    const { line, text, cells, skip } = row
    if (skip) return { line, word: text, skip }
    if (header && delimiter !== undefined) {
      if (cells.slice(header.cells.length).some(Boolean)) throw strayDelimiter(row, delimiter)
    }
    if (header?.cells.every((name, at) => name === cells[at])) {
      return line === header.line ? undefined : { line, word: text, skip: 'HEADING' }
    }
    const word = cells[WORD] ?? (header ? '' : text)
    if (guess.runsOn && delimiter !== undefined && cells.slice(CLUE + 1).some(Boolean)) {
      context.report.note('CLUE_RUNS_ON', { line, text: delimiter })
      const parts = text.split(delimiter).slice(CLUE, cells.findLastIndex(Boolean) + 1)
      return { line, word, clue: parts.join(delimiter) }
    }
    // A negative index would be looked up as a property, which is slow.
    const clue = CLUE < 0 ? undefined : cells[CLUE]
    return { line, word, clue, category: CATEGORY < 0 ? undefined : cells[CATEGORY] }
  }
}

export function planColumns(sample: readonly Row[], context: Context): Plan {
  const { table, language, choice, report } = context
  const filled = sample.filter(({ skip }) => !skip)
  const header = headerOf(filled, table, language, choice.header)
  const rows = header ? filled.slice(1) : filled
  const contents = columnsOf(rows, header)
  if (rows.length > 0) checkChoice(choice, contents.length)

  const isNumeric = contents.map((cells) => !table.hasTypedClues && isMost(cells, isNumber))
  const textual = [...contents.keys()].filter(
    (at) => contents[at]?.length && !isNumeric[at] && !table.reserved?.has(at),
  )
  const guess = guessPlaces(header, rows, textual, context)
  const { places, doubt, runsOn } = guess
  const roles = doubt ? [] : (['WORD', 'CLUE', 'CATEGORY'] as const)
  const columns = contents
    .slice(0, runsOn ? (places.CLUE ?? 0) + 1 : undefined)
    .map((cells, at) => ({
      number: at + 1,
      name: excerptOf(header?.cells[at] ?? table.reserved?.get(at) ?? '') || null,
      sample: cells.slice(0, CELLS_SHOWN).map(excerptOf),
      role: roles.find((role) => places[role] === at) ?? null,
    }))

  if (header) report.note('HEADER', { line: header.line, text: header.cells.join(', ') })
  for (const { number: column, name, sample: cells, role } of doubt ? [] : columns) {
    const values = { column, text: name ?? cells[0] ?? '' }
    // Sentences before a second column may as well be the clues.
    const isFirst =
      column === 1 && !(textual.length > 1 && isMost(cells, (cell) => !looksLikeLabel(cell)))
    const isEvident = choice.word === column || (name ? isWordLabel(name, language) : isFirst)
    if (role === 'WORD' && !isEvident) report.note('WORD_COLUMN', values)
    if (role !== null || cells.length === 0) continue
    report.note(isNumeric[column - 1] ? 'NUMBERS_LEFT_OUT' : 'COLUMN_LEFT_OUT', values)
  }
  return { header, columns, doubt, itemOf: itemMaker(header, guess, context) }
}
