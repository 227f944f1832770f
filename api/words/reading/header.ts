import { Refusal } from '../../rules/refusal.js'
import { cellsOf, DELIMITERS, filledCells } from './csv.js'

/** What a column may be called, in the languages that can be played. An earlier name wins. */
const NAMES = {
  word: 'word words phrase term answer ord wort palabra mot parola palavra woord kelime λέξη слово',
  clue: 'clue clues hint hints definition meaning description question ledtråd hinweis pista indice indizio dica aanwijzing ipucu στοιχείο подсказка',
  category:
    'category categories topic theme kategori kategorie categoría catégorie categoria categorie κατηγορία категория',
}

const LINES_SEARCHED = 20
const LONGEST_HEADER = 2000

export interface Header {
  /** From 1. */
  readonly line: number
  readonly delimiter: string
  readonly cells: readonly string[]
  /** The places of the columns; -1 for one that is not there. */
  readonly columns: Readonly<Record<keyof typeof NAMES, number>>
}

function toName(cell: string): string {
  return cell
    .normalize('NFC')
    .toLowerCase()
    .replace(/\(\p{L}*\)|\P{L}/gu, '')
}

function columnOf(kind: keyof typeof NAMES, names: readonly string[]): number {
  const name = NAMES[kind].split(' ').find((known) => names.includes(known))
  return name === undefined ? -1 : names.indexOf(name)
}

export function namesWordColumn(cell: string): boolean {
  return cell.length < LONGEST_HEADER && columnOf('word', [toName(cell)]) === 0
}

/** One cell of several words. A single word above `word` is more likely a list that has both. */
export function looksLikeTitle(cells: readonly string[]): boolean {
  const [first = '', ...others] = filledCells(cells)
  return others.length === 0 && /[\s\d:#=]/.test(first)
}

function headerIn(text: string, line: number, above: readonly string[]): Header | undefined {
  for (const delimiter of DELIMITERS.filter((each) => text.includes(each))) {
    const cells = cellsOf(text, delimiter)
    const names = cells.map(toName)
    const columns = {
      word: columnOf('word', names),
      clue: columnOf('clue', names),
      category: columnOf('category', names),
    }
    const known = Object.values(columns).filter((column) => column >= 0).length
    // One known name proves little: `word,a unit of language` is an entry.
    const isHeader =
      known > 1 ||
      (known === 1 &&
        cells.every((cell) => cell.split(' ').length <= 2) &&
        above.every((title) => looksLikeTitle(cellsOf(title, delimiter))))
    if (isHeader) return { line, delimiter, cells, columns }
  }
  return undefined
}

/** Settles which column has the words: the one so named, or else the only one left. */
function withWordColumn(header: Header): Header {
  const { line, cells, columns } = header
  const names = cells.map(toName)
  const twice = Object.values(columns).find(
    (at) => at >= 0 && names.includes(names[at] ?? '', at + 1),
  )
  if (twice !== undefined) {
    throw new Refusal(
      'BAD_USER_INPUT',
      `The header on line ${line} has two columns called "${names[twice] ?? ''}". Rename or remove one.`,
    )
  }
  if (columns.word >= 0) return header

  const [word, ...others] = [...names.keys()].filter(
    (at) => names[at] !== '' && at !== columns.clue && at !== columns.category,
  )
  if (word !== undefined && others.length === 0) return { ...header, columns: { ...columns, word } }
  throw new Refusal(
    'BAD_USER_INPUT',
    `The header on line ${line} does not say which column has the words. Call that column "word".`,
  )
}

/** The row near the top that names the columns, if there is one. */
export function findHeader(lines: readonly string[]): Header | undefined {
  const above: string[] = []
  for (const [index, text] of lines.entries()) {
    if (!/\p{L}/u.test(text)) continue
    if (above.length === LINES_SEARCHED || text.length > LONGEST_HEADER) break
    const header = headerIn(text, index + 1, above)
    if (header) return withWordColumn(header)
    above.push(text)
  }
  return undefined
}
