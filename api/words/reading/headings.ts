// Which lines are about the list, and not in it.
import { isMost, sampleOf, type Row } from './lines.js'

const PART_OF_COURSE = [
  'week|unit|lesson|list|year|grade|level|chapter|day|set|group|term|part|woche|lektion|kapitel',
  'liste|klasse|semana|unidad|unidade|lección|lição|lista|tema|semaine|leçon|unité|vecka',
  'settimana|lezione|unità|les|hoofdstuk|hafta|ünite|ders|εβδομάδα|μάθημα|ενότητα|неделя|урок',
].join('|')
/** `Week 3`, `Spelling list 12`. */
export const NUMBERED_PART = new RegExp(
  String.raw`^(?:\p{L}{1,20}:? )?(?:${PART_OF_COURSE}) #?\d{1,2}(?!\d)`,
  'iu',
)

/** `Fruit:`, a comment, Markdown's heading, quote, fence or rule, or the `sep=;` that Excel reads. */
export function isPlainlyHeading(text: string): boolean {
  if (text.endsWith(':')) return !/\t|[,;]\S/.test(text)
  return /^(?:[#>]|\/\/ |```|sep=.?$|[-=*_]{3,80}$)/.test(text)
}

const LOOKS = [/^\P{L}{0,3}\p{Lu}/u, /\d/, /\s\p{Lu}/u, /\s\S+\s/]

/** Whether a text has what most of the others lack: a capital, a digit, or three words. */
export function unlike(others: readonly string[]): (text?: string) => boolean {
  const rare = LOOKS.filter((look) => isMost(others, (other) => !look.test(other.slice(0, 100))))
  return (text = '') => rare.some((look) => look.test(text.slice(0, 100)))
}

function hasClue(row?: Row): boolean {
  return row !== undefined && row.cells.filter(Boolean).length > 1
}

const countOf = (...signs: unknown[]): number => signs.filter(Boolean).length

/**
 * Marks the headings that only their look gives away, and returns them. It takes two signs, one of
 * them in the layout, so a plain list has none.
 */
export function markHeadings(rows: readonly Row[]): Row[] {
  const sample = sampleOf(rows)
  const isUnlike = unlike(sample.slice(1).map(({ cells }) => cells.find(Boolean) ?? ''))
  const looksSo = (row: Row): boolean => isUnlike(row.cells.find(Boolean) ?? row.text)
  const isMarkedList = sample.filter(({ isMarked }) => isMarked).length * 2 >= sample.length
  const followsGap = (at: number): boolean => (rows[at]?.line ?? 0) - (rows[at - 1]?.line ?? -1) > 1

  function lacksClue(at: number): boolean {
    // A title may have more lines than one.
    const below = rows.slice(at + 1, at + 6)
    const start = below.findIndex((row) => hasClue(row) || !row.text.trim().includes(' '))
    const [first, second] = start < 0 ? [] : below.slice(start)
    const isList = second ? hasClue(second) : (first?.cells.length ?? 0) > 2
    return !hasClue(rows[at]) && hasClue(first) && isList
  }
  function standsApart(at: number): boolean {
    const isAlike = hasClue(rows[at]) && hasClue(rows[at + 1])
    return followsGap(at + 1) && at + 2 < rows.length && !followsGap(at + 2) && !isAlike
  }

  const openers = rows.slice(0, sample.length).flatMap((_, at) => (followsGap(at) ? at : []))
  const isSectioned = openers.length > 1 && openers.every(lacksClue)

  const headings: Row[] = []
  rows.forEach((row, at) => {
    if (row.skip ?? row.isMarked) return
    const previous = rows[at - 1]
    const goesOn = previous?.skip && (isMarkedList || row.text.trim().includes(' '))
    const opens = followsGap(at) || goesOn
    if (!opens && !isMarkedList) return
    const layout = isMarkedList
      ? countOf(opens, rows[at + 1]?.isMarked)
      : countOf(lacksClue(at), standsApart(at), isSectioned && followsGap(at))
    const hasLook = layout > 0 && (isMarkedList ? /^\P{L}*\p{Lu}/u.test(row.text) : looksSo(row))
    if (layout + countOf(hasLook) < 2) return
    row.skip = 'HEADING'
    headings.push(row)
  })
  return headings
}
