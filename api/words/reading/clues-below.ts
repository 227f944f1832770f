import { withoutEmphasis } from './clean-text.js'
import { followsGap, isMost, LONGEST_LINE, sampleOf, type Row } from './lines.js'
import { sureSignIn } from './signs.js'

// A meaning, an example and the like. More lines than this are a section of their own.
const MOST_LINES_OF_CLUE = 4

const isQuoted = ({ marker }: Row): boolean => marker !== '' && /^\s*[>:]/.test(marker)

export function indentOf({ marker, text }: Row): number {
  const depth = (marker || text).search(/\S/)
  return (marker || text).startsWith('\t') ? depth * 4 : depth
}

// Three words or more, but no row of words with commas.
const isSentence = (row?: Row): boolean =>
  /^(?!.*,.*,)(?:#+ )?[^#\s]+ \S+ \S/.test(row?.text.slice(0, 400) ?? '')

/** Each line with those set in below it by `>`, `:` or an indent, or with its paragraph's sentence. */
function nestsIn(rows: readonly Row[]): Map<Row, Row[]> {
  const nests = new Map<Row, Row[]>()
  let above: Row | undefined
  rows.forEach((row, at) => {
    const opens = above === rows[at - 1] && (followsGap(rows, at - 1) || above?.text.endsWith(':'))
    const isMeaning = opens && !row.marker && isSentence(row) && !isSentence(above)
    if (above && (isMeaning || isQuoted(row) || indentOf(row) > indentOf(above) + 1)) {
      if (!nests.get(above)?.push(row)) nests.set(above, [row])
    } else above = isQuoted(row) || row.text.startsWith('# ') ? undefined : row
  })
  return nests
}

/** Rule 2: lines that are set in below a word are its clue. Quotes below no word are comments. */
export function withCluesBelow(rows: readonly Row[], areWanted: boolean): readonly Row[] {
  const nests = nestsIn(rows)
  const inner = [...nests.values()].flat()
  const sample = sampleOf(inner, 100)
  const linesEach = isMost(sample, ({ text }) => text.trim().includes(' ')) ? MOST_LINES_OF_CLUE : 1
  const isUsual =
    nests.size > Math.max(1, (rows.length - inner.length) / 2) &&
    inner.length <= nests.size * linesEach &&
    !isMost(sample, (row) => !isQuoted(row) && sureSignIn(row.text))
  // As in a reply to an e-mail.
  if (nests.size <= 1 && isMost(sampleOf(rows), isQuoted)) return rows

  const taken = new Set<Row>()
  for (const [word, lines] of areWanted ? nests : []) {
    if (!isUsual && (word.text.startsWith('#') || !lines.every(isQuoted))) continue
    const clues = lines.map(({ text }) => withoutEmphasis(text.slice(0, LONGEST_LINE).trim()))
    word.below = clues.join('; ')
    for (const line of lines) taken.add(line)
  }
  for (const row of rows) if (isQuoted(row)) row.skip = 'HEADING'
  return rows.filter((row) => !taken.has(row))
}
