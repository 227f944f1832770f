// The form's rows: the list's own words and those read from its text, as the author has corrected them.
import type { ReadListQuery } from '../../graphql/generated/operations.js'
import { type Correction, type Draft, type Entry, type KeptEntry, toEntry } from './draft.js'
import { findMends } from './judging.js'

export type Reading = ReadListQuery['readList']
export type SkippedLine = Reading['skipped'][number]

/** What the list or the text says of a row, before any correction. */
export interface Source {
  /** Made of its word alone, so a correction follows its line as clues and other lines are typed. */
  key: string
  /** `kept` for the list's own words, and `read` for the text's. */
  from: string
  says: KeptEntry
  line?: number
  /** It is no row until it is put back. */
  skipped?: SkippedLine
}

export interface Row extends Correction, Source {}

/** A correction, with what its row said when it was made. */
export interface Change extends Source {
  correction: Correction
}

const keyOf = (from: string, word: string): string => `${from}:${word.toLowerCase()}`

export function sourcesOf({ kept }: Draft, reading: Reading | undefined): Source[] {
  const seen = new Map<string, number>()
  const read = [
    ...(reading?.entries ?? []).map((entry) => ({ says: toEntry(entry), line: entry.line })),
    ...(reading?.skipped ?? [])
      .filter(({ isWordPlayed }) => !isWordPlayed)
      .map((skipped) => ({ says: toEntry(skipped), line: skipped.line, skipped })),
  ].map((source) => {
    // Several skipped lines may have one word.
    const word = source.says.word.toLowerCase()
    const nth = (seen.get(word) ?? 0) + 1
    seen.set(word, nth)
    return { ...source, from: nth === 1 ? 'read' : `read ${nth}` }
  })
  return [
    ...kept.map((says) => ({ from: 'kept', says })),
    ...read.sort((a, b) => a.line - b.line),
  ].map((source) => ({ ...source, key: keyOf(source.from, source.says.word) }))
}

const storedKeyOf = ({ from, says }: Source): string => JSON.stringify([from, says.word, says.clue])

function changesIn({ corrections }: Draft): Map<string, Change> {
  return new Map(
    Object.entries(corrections).map(([stored, correction]) => {
      const [from, word, clue] = JSON.parse(stored) as [string, string, string]
      const key = keyOf(from, word)
      return [key, { key, from, says: { word, clue }, correction }]
    }),
  )
}

/** What the author has not changed follows the text. */
function corrected({ says }: Source, change: Change | undefined): Correction {
  const field = (name: keyof Entry): string =>
    change && change.correction[name] !== change.says[name] ? change.correction[name] : says[name]
  const isDropped = change?.correction.isDropped ?? false
  return { word: field('word'), clue: field('clue'), isDropped }
}

export function rowsOf(draft: Draft, sources: readonly Source[]): Row[] {
  const changes = changesIn(draft)
  const found = new Map(draft.foundClues)
  return sources
    .filter(({ key, skipped }) => !skipped || changes.has(key))
    .map((source) => {
      const row = { ...source, ...corrected(source, changes.get(source.key)) }
      return { ...row, clue: row.clue || (found.get(row.word) ?? '') }
    })
}

export function forget(draft: Draft, change: Change): void {
  Reflect.deleteProperty(draft.corrections, storedKeyOf(change))
}

export function correct(draft: Draft, source: Source, wanted: Partial<Correction>): void {
  const earlier = changesIn(draft).get(source.key)
  const correction = { ...corrected(source, earlier), ...wanted }
  if (earlier) forget(draft, earlier)
  if (wanted.clue !== undefined) {
    draft.foundClues = draft.foundClues.filter(([word]) => word !== correction.word)
  }
  const { word, clue, isDropped } = correction
  const isAsItWas = word === source.says.word && clue === source.says.clue && !isDropped
  if (source.skipped || !isAsItWas) draft.corrections[storedKeyOf(source)] = correction
}

/** The corrections whose word has left the text, unless the rows are right without them. */
export function straysOf(draft: Draft, sources: readonly Source[], rows: readonly Row[]): Change[] {
  const keys = new Set(sources.map(({ key }) => key))
  const played = rows.filter(({ isDropped }) => !isDropped)
  return [...changesIn(draft).values()].filter(({ key, says, correction }) => {
    if (keys.has(key)) return false
    if (correction.isDropped) return played.some(({ word }) => word.includes(says.word))
    const keepsClue = correction.clue === says.clue
    if (keepsClue && correction.word === says.word) return false
    return !played.some(
      ({ word, clue }) => word === correction.word && (keepsClue || clue === correction.clue),
    )
  })
}

/** Another text keeps what was typed into the rows, but none of what was chosen for the last. */
export function forgetReading(draft: Draft): void {
  for (const change of changesIn(draft).values()) {
    if (change.from !== 'kept' && change.correction.isDropped) forget(draft, change)
  }
  draft.columns = {}
}

/** Where only its clue was skipped, a line's word has a row already. */
function rowOf(line: SkippedLine, rows: readonly Row[]): Row | undefined {
  const read = rows.filter(({ from, skipped }) => from !== 'kept' && !skipped)
  const isIts = ({ says }: Row): boolean => says.word.toLowerCase() === line.word.toLowerCase()
  return read.find(isIts) ?? read.find((row) => row.line === line.line)
}

export function isPutBack(line: SkippedLine, rows: readonly Row[]): boolean {
  if (!line.isWordPlayed) return rows.some(({ skipped }) => skipped === line)
  const row = rowOf(line, rows)
  if (!row || row.clue === row.says.clue) return false
  return line.code !== 'SECOND_CLUE' || row.clue.includes(line.clue ?? '')
}

/** Gives the key of the row that now has the line. */
export function putBack(draft: Draft, sources: readonly Source[], line: SkippedLine): string {
  const own = sources.find(({ skipped }) => skipped === line)
  const row = own ? undefined : rowOf(line, rowsOf(draft, sources))
  if (own) correct(draft, own, { isDropped: false })
  if (row) {
    const clues = new Set([row.clue, line.clue].filter(Boolean))
    correct(draft, row, { clue: [...clues].join('; ') })
  }
  return (own ?? row)?.key ?? ''
}

/** A stored word that a row may be the mend of. */
export interface Mend {
  of: KeptEntry
  isSameWord: boolean
}

/** By the key of their row: one that was typed over a stored word, or is like one that was dropped. */
export function mendsOf({ sameWords }: Draft, rows: readonly Row[]): Map<string, Mend> {
  const mends = new Map<string, Mend>()
  function offer({ key, word }: Row, of: KeptEntry, isLikely: boolean): void {
    if (word.trim().toLowerCase() === of.word.toLowerCase()) return
    mends.set(key, { of, isSameWord: sameWords[key] ?? isLikely })
  }
  const kept = rows.filter(({ from }) => from === 'kept')
  for (const row of kept.filter(({ isDropped }) => !isDropped)) {
    offer(row, row.says, findMends([{ word: row.says.word }], [row])[0] !== undefined)
  }
  const added = rows.filter(({ from, isDropped }) => from !== 'kept' && !isDropped)
  const gone = kept.filter(({ isDropped }) => isDropped).map(({ says }) => says)
  const found = findMends(gone, added)
  for (const [index, row] of added.entries()) if (found[index]) offer(row, found[index], true)
  return mends
}
