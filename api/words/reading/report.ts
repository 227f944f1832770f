// What the reader tells the author: the lines that it skipped, and the choices that it made.
import type { Language } from '../../rules/language.js'
import { LIMITS } from '../../rules/limits.js'
import { Refusal } from '../../rules/refusal.js'
import { excerptOf, tidyText } from './clean-text.js'

export const MAX_WORD_LENGTH = 60
export const MAX_CATEGORY_LENGTH = 80
const MOST_SKIPPED_KEPT = 10_000
// The most that the API takes back in an entry.
const LONGEST_PUT_BACK = 1000

/** What the author overrules. Columns count from 1. */
export interface ColumnChoice {
  /** What parts a word from its clue. Empty for nothing. */
  readonly separator?: string | null
  /** 0 if every cell is a word. */
  readonly word?: number | null
  /** 0 for none. */
  readonly clue?: number | null
  /** Whether the first row names the columns. */
  readonly header?: boolean | null
}

/** A word as it stands in its row, before it is judged. */
export interface Item {
  /** From 1. */
  readonly line: number
  readonly word: string
  readonly clue?: string
  readonly category?: string
  readonly skip?: SkipCode
}

const REASONS = {
  HEADING: 'a heading or comment',
  TOO_SHORT: 'fewer than 2 letters',
  TOO_LONG: `over ${MAX_WORD_LENGTH} characters`,
  UNPRINTABLE: 'an unprintable character',
  LOST_LETTER: 'a letter that was lost when the text was saved',
  NOT_TEXT: "a spreadsheet's truth value or error, not text",
  FOREIGN_LETTER: 'a letter outside the alphabet',
  MARKUP: 'leftover markup',
  POSSESSIVE: 'a possessive of another entry',
  OFFENSIVE: 'a slur or obscenity',
  NAME_OR_ABBREVIATION: 'a name or abbreviation',
  LONG_CLUE: `a clue of over ${LIMITS.clueLength} characters`,
  LONG_CATEGORY: `a category of over ${MAX_CATEGORY_LENGTH} characters`,
  SECOND_CLUE: 'a second clue for the same word',
} as const

export type SkipCode = keyof typeof REASONS
export type SkipCounts = ReadonlyMap<SkipCode, number>

export interface Skipped {
  /** From 1. */
  readonly line: number
  /** Safe to print, and cut short if it is long. */
  readonly text: string
  readonly code: SkipCode
  /** The code in English. */
  readonly reason: string
  /** The row that its author gets by putting it back. */
  readonly word: string
  readonly clue: string | null
  /** Only the clue or the category is left out. */
  readonly isWordPlayed: boolean
}

export type NoteValues = Readonly<{ line?: number; column?: number; text?: string }>

const NOTES = {
  TITLE: 'Line {line} is read as a title, and is not played: {text}',
  HEADER: 'Line {line} is read as the names of the columns, and is not played: {text}',
  MAYBE_HEADER: 'Line {line} is played, but may be a title or the names of the columns: {text}',
  ONE_LINE: 'Line {line} is read as several words. Put quotation marks around a phrase.',
  SEPARATOR: '"{text}" is read as parting a word from its clue, first on line {line}.',
  PUNCTUATION_KEPT: '"{text}" is read as part of a word or phrase, first on line {line}.',
  CLUE_RUNS_ON: 'A clue runs to the end of its line, past any "{text}", first on line {line}.',
  WORD_COLUMN: 'The words are taken from column {column} ({text}).',
  COLUMN_LEFT_OUT: 'Column {column} ({text}) is left out.',
  NUMBERS_LEFT_OUT: 'Column {column} ({text}) holds numbers, and is left out.',
  COLUMNS_UNCLEAR: 'Line {line} does not show which columns hold the words and clues. Choose them.',
  BRACKETS_LEFT_OUT: 'A note in brackets after a word is left out, first on line {line}: {text}',
  SIGN_LEFT_OUT: 'A sign or an ending after a word is left out, first on line {line}: {text}',
  CLUE_HOLDS_WORD: 'The clue on line {line} holds its own word: {text}',
  OTHER_LANGUAGE: 'Many words seem to be in another language, first on line {line}: {text}',
  DUPLICATES_MERGED: 'A word that is listed again is played once, first on line {line}: {text}',
  HUNSPELL: 'This is read as a Hunspell dictionary: its stems are played, without affixes.',
  SPELLING_DICTIONARY:
    'This is read as a spelling dictionary: names, abbreviations and possessives are skipped.',
} as const

/** A choice that could have gone another way. */
export interface Note {
  readonly code: keyof typeof NOTES
  readonly values: NoteValues
  /** The code and its values in English. */
  readonly message: string
  /** The whole choice that reads the text in the other way, if there is one. */
  readonly otherReading?: ColumnChoice
}

/** What the steps of one reading share: what was asked for, and what they have to tell. */
export class Report {
  /** The first 10,000; `skipCounts` counts all. */
  readonly skipped: Skipped[] = []
  readonly skipCounts = new Map<SkipCode, number>()
  readonly notes: Note[] = []

  constructor(
    readonly language: Language,
    readonly choice: ColumnChoice = {},
  ) {}

  skip({ line, word, clue = '' }: Item, code: SkipCode, isWordPlayed = false): void {
    this.skipCounts.set(code, (this.skipCounts.get(code) ?? 0) + 1)
    if (this.skipped.length === MOST_SKIPPED_KEPT) return
    // A lost letter stays in sight, where the author has to type it again.
    const editable = (text: string): string =>
      tidyText(text.slice(0, LONGEST_PUT_BACK).replaceAll('\ufffd', '?'))
    const row = { word: editable(word), clue: editable(clue) || null, isWordPlayed }
    const text = isWordPlayed && row.clue ? `${row.word}: ${row.clue}` : row.word || clue
    this.skipped.push({ line, text: excerptOf(text), code, reason: REASONS[code], ...row })
  }

  /** A choice is noted where it is first made: once in all, or once for each column or word. */
  note(code: Note['code'], given: NoteValues = {}, other?: ColumnChoice): void {
    const isOnce = given.column === undefined && code !== 'CLUE_HOLDS_WORD'
    if (isOnce && this.notes.some((note) => note.code === code)) return
    const values = given.text === undefined ? given : { ...given, text: excerptOf(given.text) }
    const message = NOTES[code].replace(/\{(\w+)\}/g, (_, name: keyof NoteValues) =>
      String(values[name]),
    )
    // Another separator makes other columns.
    const kept = other?.separator === undefined ? this.choice : { header: this.choice.header }
    this.notes.push({ code, values, message, otherReading: other && { ...kept, ...other } })
  }
}

/** `a name or abbreviation (4,974), fewer than 2 letters (26)` */
export function summariseSkipped(counts: SkipCounts): string {
  return [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([code, count]) => `${REASONS[code]} (${count.toLocaleString('en')})`)
    .join(', ')
}

/** The refusal of a list in which nothing can be played, with the commonest reason. */
export function noPlayableWords(counts: SkipCounts, remedy = ''): Refusal {
  const [commonest] = [...counts].sort(([, a], [, b]) => b - a)
  if (!commonest) return new Refusal('NO_PLAYABLE_WORDS', `The list has no words.${remedy}`)
  const message = `The list has no word that can be played. Skipped: ${summariseSkipped(counts)}.`
  const [skipped, count] = commonest
  return new Refusal('NO_PLAYABLE_WORDS', message + remedy, { skipped, count })
}
