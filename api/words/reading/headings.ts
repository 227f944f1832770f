import { cellsOf, filledCells } from './csv.js'
import { isWordLabel } from './column-names.js'
import { looksLikeTitle } from './header.js'
import { hasSeparator } from './separator.js'

const MOST_TITLE_LINES = 5

/** `Week 3:`, a comment, a Markdown heading or fence, or the `sep=;` that tells Excel a delimiter. */
function isPlainlyHeading(line: string): boolean {
  if (line.endsWith(':')) return !/\t|[,;]\S/.test(line)
  return /^(?:#|\/\/ |```|sep=.?$)/.test(line)
}

/** How many of a list's first lines are its title. `unmarked` has them without their bullets. */
function titleLength(lines: readonly string[], unmarked: readonly string[]): number {
  const isMarked = (line: string, at: number): boolean => line !== unmarked[at]
  const firstMarked = lines.findIndex(isMarked)
  const isMarkedList = firstMarked >= 0 && lines.filter(isMarked).length * 2 > lines.length
  if (isMarkedList) return firstMarked <= MOST_TITLE_LINES ? firstMarked : 0

  for (const [at, line] of lines.slice(0, MOST_TITLE_LINES).entries()) {
    const isLast = at === lines.length - 1
    if (isLast) return filledCells(cellsOf(line, ',')).length > 2 ? at : 0
    if (hasSeparator(line)) break
    if (isWordLabel(line)) return at + 1
    if (!looksLikeTitle([line])) break
  }
  return 0
}

/** The indexes of the lines that are about the list, and not in it. Both lists are trimmed. */
export function findHeadings(lines: readonly string[], unmarked: readonly string[]): Set<number> {
  const headings = new Set<number>()
  const others: number[] = []
  unmarked.forEach((line, index) => {
    if (line === '') return
    if (isPlainlyHeading(line)) headings.add(index)
    else others.push(index)
  })

  const pick = (from: readonly string[]): string[] => others.map((index) => from[index] ?? '')
  for (const index of others.slice(0, titleLength(pick(lines), pick(unmarked)))) headings.add(index)
  return headings
}
