// Rows → items: which columns hold the words, the clues and the categories.
import { Refusal } from '../../rules/refusal.js'
import { excerptOf } from './clean-text.js'
import { isNumber, looksLikeLabel } from './header.js'
import { isWordLabel, MOST_COLUMNS, rolesIn, type Role } from './labels.js'
import { isMost, sampleOf, type Row, type Table } from './lines.js'
import type { Item, Report } from './report.js'
import { DELIMITERS } from './signs.js'
import { isPlayable } from './words.js'

export interface Column {
  /** From 1. */
  readonly number: number
  readonly name: string | null
  /** Its first three filled cells, to show, and its first 50, which tell what it holds. */
  readonly sample: readonly string[]
  readonly cells: readonly string[]
  role?: Role
}

const isPunctuation = (separator: string): boolean => separator === ',' || separator === ';'

/** A person types a space after each comma. From a sheet, one with a space is punctuation. */
function widthOf({ text, cells }: Row, separator: string): number {
  const isTyped = text.startsWith(`${separator} `, text.indexOf(separator))
  return Math.min(cells.length, isTyped ? Infinity : text.split(RegExp(`${separator}(?! )`)).length)
}

/** Commas and semicolons are also punctuation, so their table has the columns of a share of its rows. */
function columnsOf({ separator, header, rows }: Table, share: number): Column[] {
  const sample = sampleOf(rows)
  const isLoose = isPunctuation(separator)
  const widths = sample
    .map((row) => (isLoose ? widthOf(row, separator) : row.cells.length))
    .filter((width) => width > 1)
    .sort((a, b) => a - b)
  const usual = isLoose ? widths[Math.floor((widths.length - 1) * (1 - share))] : widths.at(-1)
  const named = header?.cells.length ?? 1
  const width = isLoose && named > 1 ? named : Math.max(named, usual ?? 1)
  return Array.from({ length: Math.min(width, MOST_COLUMNS) }, (_, at) => {
    const cells = sample.flatMap((row) => row.cells[at] || []).slice(0, 50)
    const name = excerptOf(header?.cells[at] ?? '') || null
    return { number: at + 1, name, cells, sample: cells.slice(0, 3).map(excerptOf) }
  })
}

/** A deck's name or a part of speech is repeated down its column, and words are not. */
function holdsWords({ cells }: Column, { language }: Report): boolean {
  const isVaried = new Set(cells).size * 2 > cells.length
  return isVaried && !isMost(cells, (cell) => !isPlayable(cell, language))
}

function unparted({ line, text, cells, skip }: Row): Item {
  return { line, word: skip ? text.replace(/(?<![,;])[,;]+$/, '') : (cells[0] ?? text), skip }
}

/** Each cell as a word, also the last of `apple, pear, and plum.` */
function wordsOf(row: Row): Item[] {
  if (row.skip ?? row.cells.length < 2) return [unparted(row)]
  const words = row.cells.filter(Boolean)
  const last = (words.pop() ?? '').replace(/^(?:and|or|&) |(?<=^[^.]{1,60})\.$/g, '')
  return [...words, last].map((word) => ({ line: row.line, word }))
}

/** Rule 7: lines of three or more words are all words. Saved from a sheet, they may be anything. */
export function readAsWords(table: Table, report: Report): [Item[], Column[]] | undefined {
  const columns = columnsOf(table, 1 / 2)
  const { word, clue } = report.choice
  const rows = sampleOf(table.rows)
  const isOneLine = rows.length === 1
  const isShort = ({ cells }: Column): boolean => !isMost(cells, (cell) => cell.includes(' '))
  const isGrid =
    columns.length > 2 &&
    isMost(rows, ({ cells, below }) => cells[2] && !below) &&
    columns.slice(0, 3).every((each) => holdsWords(each, report) && (isOneLine || isShort(each)))
  if (word !== 0 && (!isGrid || table.header || typeof (word ?? clue) === 'number'))
    return undefined

  const line = rows.find(({ cells }) => cells[1])?.line
  const isTyped = isMost(rows, ({ text }) => text.includes(`${table.separator} `))
  if (word !== 0 && !isOneLine && !isTyped) {
    report.note('COLUMNS_UNCLEAR', { line }, { word: 0 })
    return [[], columns]
  }
  if (line) report.note('ONE_LINE', { line }, isOneLine ? { separator: '' } : { word: 1 })
  for (const column of columns) column.role = 'WORD'
  return [table.rows.flatMap(wordsOf), columns]
}

function chosenColumn(columns: Column[], column?: number | null): Column | undefined {
  if (!column || columns[column - 1]) return columns[(column ?? 0) - 1]
  const message = `There is no column ${column}. Choose one from 1 to ${columns.length}.`
  throw new Refusal('NO_SUCH_COLUMN', message, { column, count: columns.length })
}

/** The author's choice comes first, then the header's names, then the order of the columns. */
function giveRoles({ header, separator }: Table, columns: Column[], report: Report): void {
  const { choice, language } = report
  if (choice.word && choice.word === choice.clue) {
    throw new Refusal('SAME_COLUMN', 'The words and the clues need a column each. Choose another.')
  }
  const roles = rolesIn(header?.cells ?? [], language)
  const named = (role: Role): Column | undefined => columns[roles.indexOf(role)]
  // After a sign that the author typed, even a number is a clue.
  const mayCount = [...DELIMITERS, ' '].includes(separator)
  const texts = columns.filter(({ cells }) => cells[0] && !(mayCount && isMost(cells, isNumber)))
  const unnamed = texts.filter((each) => each !== named('CLUE') && each !== named('CATEGORY'))
  const [chosenWord, chosenClue] = [choice.word, choice.clue].map((at) => chosenColumn(columns, at))

  const likeliest = unnamed.filter((column) => holdsWords(column, report))
  const forWord = [named('WORD'), ...likeliest, ...unnamed, ...columns]
  const word = chosenWord ?? forWord.find((each) => each && each !== chosenClue)
  const after = unnamed.filter(({ number }) => number > (word?.number ?? 0))
  const forClue =
    (named('WORD') ?? named('CLUE'))
      ? [named('CLUE'), named('WORD')]
      : [...after, ...unnamed.toReversed()]
  const clue =
    choice.clue === 0 ? undefined : (chosenClue ?? forClue.find((each) => each && each !== word))
  const category = named('CATEGORY')
  if (category) category.role = 'CATEGORY'
  if (clue) clue.role = 'CLUE'
  if (word) word.role = 'WORD'
}

const isOtherText = ({ role, cells }: Column): boolean =>
  role !== 'WORD' && cells.length > 0 && !isMost(cells, isNumber)

function noteColumns({ header, separator, rows }: Table, columns: Column[], report: Report): void {
  const chosen = report.choice.separator?.trim() ?? ''
  const first = sampleOf(rows).find(({ text, cells }) => cells[1] && text.includes(chosen))
  if (first && !header && report.choice.clue !== 0 && !['', ' ', '\t'].includes(separator)) {
    const text = first.cells[1] === first.below ? '↵' : separator.trim() || '␣␣'
    report.note('SEPARATOR', { line: first.line, text }, { separator: '' })
  }
  const other = columns.find(isOtherText)
  for (const { number: column, name, sample, role } of columns) {
    const values = { column, text: name ?? sample[0] ?? '' }
    // Sentences before a second column may as well be the clues.
    const isFirst = column === 1 && isMost(sample, looksLikeLabel)
    const isEvident = report.choice.word ?? (name ? isWordLabel(name, report.language) : isFirst)
    if (role === 'WORD' && other && !isEvident) {
      report.note('WORD_COLUMN', values, { word: other.number, clue: column })
    } else if (!role && sample.length > 0) {
      const code = isMost(sample, isNumber) ? 'NUMBERS_LEFT_OUT' : 'COLUMN_LEFT_OUT'
      report.note(code, values, separator === ' ' ? { separator: '' } : { clue: column })
    }
  }
}

/** Rule 8: the words are in the first column that holds words, and the next has their clues. */
export function readColumns(table: Table, report: Report): [Item[], Column[]] {
  const columns = columnsOf(table, 3 / 4)
  const { separator, header, rows } = table
  giveRoles(table, columns, report)
  noteColumns(table, columns, report)
  const placeOf = (wanted: Role): number => columns.findIndex(({ role }) => role === wanted)
  const [word, clue, category] = [placeOf('WORD'), placeOf('CLUE'), placeOf('CATEGORY')]
  // A row's extra cells belong to its clue, or else to another text.
  const widest = [clue, columns.findIndex(isOtherText)].find((at) => at >= 0) ?? word + 1
  const mayRunOn = isPunctuation(separator) && columns.length < MOST_COLUMNS
  const items = rows.map((row): Item => {
    if (header?.cells.every((name, at) => name === row.cells[at])) row.skip = 'HEADING'
    if (row.skip ?? row.cells.length < 2) return unparted(row)
    const { line, text } = row
    const cells = [...row.cells]
    const count = cells.findLastIndex(Boolean) + 2 - columns.length
    if (mayRunOn && count > 1) {
      if (clue >= 0) report.note('CLUE_RUNS_ON', { line, text: separator })
      const pieces = text.split(separator)
      const asTyped = pieces.length === cells.length ? pieces : cells
      cells.splice(widest, count, asTyped.slice(widest, widest + count).join(separator))
    }
    return { line, word: cells[word] ?? '', clue: cells[clue], category: cells[category] }
  })
  return [items, columns]
}
