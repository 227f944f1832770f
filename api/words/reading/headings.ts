// Which lines are about the list, and not in it.
import { indentOf } from './clues-below.js'
import { followsGap, isBareWord, isMost, LONGEST_LINE, rowAt, sampleOf, type Row } from './lines.js'

const PART_OF_COURSE = [
  'week|unit|lesson|list|year|grade|level|chapter|day|set|group|term|part|woche|lektion|kapitel',
  'liste|klasse|semana|unidad|unidade|lección|lição|lista|tema|semaine|leçon|unité|vecka',
  'settimana|lezione|unità|hoofdstuk|hafta|ünite|ders|εβδομάδα|μάθημα|ενότητα|неделя|урок',
].join('|')
// `Week 3`, `Spelling list 12`, `Y4 - Term 2`.
const NUMBERED_PART = new RegExp(
  String.raw`^(?:[\p{L}\d]{1,20}(?::| -)? )?(?:${PART_OF_COURSE}) #?\d{1,2}(?!\d)`,
  'iu',
)
// A comment, Markdown's heading, fence or rule, or the `sep=;` that Excel reads.
const MARKED = /^(?:#|\/\/ |```|sep=.?$|[-=*_]{3,80}$)/
const LABEL = /^(?!.*(?:\t|[,;]\S)).*:\*{0,2}$/
// What an entry may have too: `Group 7 elements`, `colon - it looks like this:`.
const GOES_ON = /\d \p{L}+$|\s[-–—=]\s/u
const HEADING_AND_WORDS = /^([^:,]{1,60}:) ([^,]+,[^,]+,.+)/

/** Rule 3: a heading starts with `#`, ends with `:`, or reads like `Week 3`. Words may follow it. */
export function withHeadings(rows: readonly Row[]): Row[] {
  const arePartsPlayed = isMost(sampleOf(rows), ({ text }) => NUMBERED_PART.test(text))
  const headed: Row[] = []
  for (const [at, row] of rows.entries()) {
    headed.push(row)
    if (isBareWord(row) || row.below || row.text.length > LONGEST_LINE) continue
    const text = row.text.trim()
    const isPart = NUMBERED_PART.test(text)
    const [, heading = '', words] = HEADING_AND_WORDS.exec(text) ?? []
    const mayHead = !GOES_ON.test(text) || followsGap(rows, at) || (isPart && headed[0]?.skip)
    const isLabel = LABEL.test(text) || (isPart && !arePartsPlayed)
    if (words && (isPart || rows.length === 1)) {
      headed.splice(-1, 1, { ...row, text: heading, skip: 'HEADING' }, rowAt(row.line, words))
    } else if (MARKED.test(text) || (isLabel && mayHead)) row.skip = 'HEADING'
  }
  return headed
}

const CAPITAL = /^\P{L}{0,9}\p{Lu}/u
const LOOKS = [CAPITAL, /\d/, /\s\p{Lu}/u, /\s\S+\s/]

/** Whether a row's first cell has what most others lack: a capital, a digit, or three words. */
export function isUnlike(row: Row, others: readonly Row[]): boolean {
  const startOf = ({ cells }: Row): string => (cells.find(Boolean) ?? '').slice(0, 100)
  return LOOKS.some(
    (look) => look.test(startOf(row)) && isMost(others, (other) => !look.test(startOf(other))),
  )
}

const hasClue = ({ cells }: Row): boolean => cells.filter(Boolean).length > 1

/**
 * Rule 5: a line is also a heading if it opens a section and lacks the bullet, the clue or the look
 * of the entries. Gives the first line, if that is one.
 */
export function markTitles(rows: readonly Row[]): Row | undefined {
  const sample = sampleOf(rows)
  const haveMarkers = sample.filter(({ marker }) => marker).length * 2 >= sample.length
  const haveClues = isMost(sample, hasClue)
  const isDoubleSpaced = isMost([...sample.keys()].slice(1), (at) => followsGap(rows, at))
  const openers = rows.slice(0, sample.length).filter((_, at) => followsGap(rows, at))
  const areSections = openers.length > 1 && !openers.some(hasClue)

  function isTitle(row: Row, at: number, next = rows[at + 1]): boolean {
    if (row.skip !== undefined || row.below !== undefined || next === undefined) return false
    // A topic above nested bullets.
    if (next.marker && indentOf(next) > indentOf(row) + 1 && !hasClue(row)) return true
    // A title may have more lines than one.
    const goesOn = !!rows[at - 1]?.skip && (haveMarkers || row.text.trim().includes(' '))
    const opens = at === 0 || goesOn || (followsGap(rows, at) && !isDoubleSpaced)
    const heads = (has: (below: Row) => unknown): boolean =>
      !has(row) && rows.slice(at + 1, at + 4).some(has)
    // A later title needs more proof where the list starts with none. Above a 2 stands number 1.
    const isTitled = at === 0 || rows[0]?.skip !== undefined
    const mayOpen = opens || (isTitled && !!next.marker && CAPITAL.test(row.text))
    if (haveMarkers) return mayOpen && !/^\D*2\D/.test(next.marker) && heads(({ marker }) => marker)
    if (!opens) return false
    const looksSo = areSections || !!row.marker || CAPITAL.test(row.text)
    if (haveClues) return looksSo && heads(hasClue)
    const standsApart =
      followsGap(rows, at + 1) && at + 2 < rows.length && !followsGap(rows, at + 2)
    return isTitled && standsApart && isUnlike(row, rows.slice(at + 1, at + 21))
  }
  rows.forEach((row, at) => {
    if (isTitle(row, at)) row.skip = 'HEADING'
  })
  return sample[0]?.skip ? sample[0] : undefined
}
