// What the reader tells the author: the lines that it skipped, and the choices that it made.
import { LIMITS } from '../../rules/limits.js'
import type { Values } from '../../rules/refusal.js'
import { excerptOf } from './clean-text.js'

export const MAX_WORD_LENGTH = 60
export const MAX_CATEGORY_LENGTH = 80
const MOST_SKIPPED_KEPT = 10_000

const REASONS = {
  HEADING: 'a heading or comment',
  TOO_SHORT: 'fewer than 2 letters',
  TOO_LONG: `over ${MAX_WORD_LENGTH} characters`,
  UNPRINTABLE: 'an unprintable character',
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
}

interface NoteValues {
  readonly line?: number
  readonly column?: number
  readonly text?: string
}

const NOTES = {
  TITLE: 'Line {line} is read as a title, and is not played: {text}',
  HEADER: 'Line {line} is read as the names of the columns, and is not played: {text}',
  ONE_LINE: 'Line {line} is read as several words. Put quotation marks around a phrase.',
  SEPARATOR: '"{text}" is read as parting a word from its clue, first on line {line}.',
  PUNCTUATION_KEPT:
    '"{text}" is read as part of a phrase, first on line {line}. Put " - " before a clue.',
  CLUE_RUNS_ON: 'A clue runs to the end of its line, past any "{text}", first on line {line}.',
  WORD_COLUMN: 'The words are taken from column {column} ({text}).',
  COLUMN_LEFT_OUT: 'Column {column} ({text}) is left out.',
  NUMBERS_LEFT_OUT: 'Column {column} ({text}) holds numbers, and is left out.',
  COLUMNS_UNCLEAR: 'Line {line} does not show which columns hold the words and clues. Choose them.',
  BRACKETS_LEFT_OUT: 'A note in brackets after a word is left out, first on line {line}: {text}',
  DUPLICATES_MERGED: 'A word that is listed again is played once, first on line {line}: {text}',
  HUNSPELL: 'This is read as a Hunspell dictionary: its stems are played, without affixes.',
  SPELLING_DICTIONARY:
    'This is read as a spelling dictionary: names, abbreviations and possessives are skipped.',
} as const

type NoteCode = keyof typeof NOTES

/** A choice that could have gone another way. */
export interface Note {
  readonly code: NoteCode
  readonly values: NoteValues
  /** The code and its values in English. */
  readonly message: string
}

export class Report {
  /** The first of them; `skipCounts` counts all. */
  readonly skipped: Skipped[] = []
  readonly skipCounts = new Map<SkipCode, number>()
  readonly #notes = new Map<string, Note>()

  get notes(): Note[] {
    return [...this.#notes.values()]
  }

  skip(line: number, text: string, code: SkipCode): void {
    this.skipCounts.set(code, (this.skipCounts.get(code) ?? 0) + 1)
    if (this.skipped.length === MOST_SKIPPED_KEPT) return
    this.skipped.push({ line, text: excerptOf(text), code, reason: REASONS[code] })
  }

  /** A choice is noted where it is first made: once in all, or once for each column. */
  note(code: NoteCode, given: NoteValues = {}): void {
    const key = given.column === undefined ? code : `${code} ${given.column}`
    if (this.#notes.has(key)) return
    const values = given.text === undefined ? given : { ...given, text: excerptOf(given.text) }
    const message = NOTES[code].replace(/\{(\w+)\}/g, (_, name: keyof NoteValues) =>
      String(values[name]),
    )
    this.#notes.set(key, { code, values, message })
  }
}

function largestFirst(counts: SkipCounts): [SkipCode, number][] {
  return [...counts].sort(([, a], [, b]) => b - a)
}

/** `a name or abbreviation (4,974), fewer than 2 letters (26)` */
export function summariseSkipped(counts: SkipCounts): string {
  return largestFirst(counts)
    .map(([code, count]) => `${REASONS[code]} (${count.toLocaleString('en')})`)
    .join(', ')
}

/** The values of a refusal for a text with no playable word. */
export function commonestReason(counts: SkipCounts): Values {
  const [commonest] = largestFirst(counts)
  return commonest ? { skipped: commonest[0], count: commonest[1] } : {}
}
