// What parts a word from its clue: each line votes for a sign, and the list takes the winner.
import { CsvError, parse } from 'csv-parse/sync'
import type { Pausable } from '../../rules/solver/pausable.js'
import { commonest, isBareWord, SAMPLE, sampleOf, type Row } from './lines.js'
import { MAX_WORD_LENGTH, type ColumnChoice } from './report.js'

/** These part any number of columns, as in CSV. Every other sign parts a line once. */
export const DELIMITERS = ['\t', ';', ',', '|', '  ']

/** A sign's name in `ColumnChoice`, and where it parts a line. */
type Way = readonly [name: string, at: RegExp]

// The hyphen of `pre- and post-war` is none.
const LOOSE_DASH = String.raw`[-–]\s(?!(?:and|or|to|und|oder|en|of|och|eller)\s)|\s[-–](?=\p{L})|—`
const ON_ANY_LINE: readonly Way[] = [
  ['\t', /\t/],
  [' - ', new RegExp(String.raw`\s(?:--?|[–—])\s|(?<!,)(?:${LOOSE_DASH})(?=\S+\s\p{L})`, 'u')],
  ['=', /\s=\s/],
  ['→', /→|\s[-=]>\s/],
]
/** No phrase holds these. The comma of `10,000` is none. */
const SURE: readonly Way[] = [
  ...ON_ANY_LINE,
  [';', /;(?! )/],
  [',', /(?<!\d),(?! )|,(?![ \d])/],
  ['|', /\|/],
]
/** Phrases hold these too, so they part a list only if most of its lines have them. */
const UNSURE: readonly Way[] = [
  // A sign of the author's own, which is its own name.
  ['', /(?<=\S) ?(?:[-/\\~>#@^+=:]{2,}|[._]{4,}|(?<= )[/\\~>·•](?= ))(?= ?[\p{L}\d])/u],
  [';', /;/],
  [',', /, /],
  [' - ', new RegExp(String.raw`${LOOSE_DASH}|(?<=\p{L})–(?=\p{L})`, 'u')],
  ['=', /=>?/],
  [':', /:(?![\d/])/],
  ['**', /(?<=^[*_`]{1,2}\p{L}[^*_`]*[*_`]{1,2}) +(?=\p{L}|\((?![^()]*\):))/u],
  // `(v.)` and `(f)` are notes on grammar.
  ['(', / \((?!\p{L}\)|\p{L}{1,4}\.\))(?=[^()]*\)$)/u],
  ['  ', /(?<=\S) {2,}(?=\S)/],
  // Before or after a count.
  [' ', / (?=\d[\d.,]*$)|(?<=^\d+) (?=\p{Ll}\S*$)/u],
]
// `Apollo 11` has no count.
const NAME_WITH_NUMBER = /\p{Lu}\D* \d{1,4}$/u
const ENCLOSED = /"[^"]*"|(?<=\()[^()]*(?=\))|\[[^[\]]*\]|\{\{[^{}]*\}\}/g

interface Cut {
  readonly name: string
  readonly from: number
  readonly to: number
}

/** Where each way parts a line. It looks past any word and its clue, but not in quotes or brackets. */
function cutsIn(text: string, ways: readonly Way[]): Cut[] {
  const start = text
    .slice(0, 400)
    .replace(ENCLOSED, (enclosed) => enclosed.replace(/[^\p{L}.]/gu, (c) => 'x'.repeat(c.length)))
  return ways.flatMap(([name, at]) => {
    const { 0: sign, index: from = 0 } = at.exec(start) ?? { 0: undefined }
    return sign ? { name: name || sign.trim(), from, to: from + sign.length } : []
  })
}

/** A line's tab, or else its first sign. One at its end parts nothing. */
function firstCut(text: string, ways: readonly Way[]): Cut | undefined {
  const cuts = cutsIn(text.trim().replace(/(?<![\s,;])[\s,;]+$/, ''), ways)
  return cuts.find(({ name }) => name === '\t') ?? cuts.sort((a, b) => a.from - b.from)[0]
}

export const sureSignIn = (text: string): string | undefined => firstCut(text, SURE)?.name

/** Every use of a sign. One that an author typed is first sought with spaces around it. */
function waysCalled(typed: string, isChosen: boolean): Way[] {
  const known = [...SURE, ...UNSURE].filter(
    ([name]) => name === typed || name === (typed.trim() || typed),
  )
  if (typed === ' ' && isChosen) return [...known, [' ', /(?<=\S) /]]
  const name = typed.trim() || typed
  const sign = name.replace(/[^\w\s\x80-\uffff]/g, '\\$&')
  return known.length > 0 ? known : [` ${sign} `, sign].map((at) => [name, new RegExp(at)])
}

/** The commonest sign: in every use if it leaves a word of its own on most lines, else in the sure. */
function* waysOf(rows: readonly Row[]): Pausable<Way[]> {
  const votes = new Map<string, string>()
  for (const { text } of rows) {
    const cut = firstCut(text, SURE) ?? firstCut(text, UNSURE)
    const isName = cut?.name === ' ' && NAME_WITH_NUMBER.test(text.trim().slice(0, 400))
    if (cut && !isName) votes.set(text.trim().slice(0, cut.to), cut.name)
    yield
  }
  const sign = commonest([...votes.values()])
  const count = [...votes.values()].filter((name) => name === sign).length
  // Alone, `hello, world` and `catch 22` are phrases.
  const isPhrase =
    rows.length === 1 && /^[^,;:]{1,60}(?:, [^,]{1,60}| \d+)$/.test(rows[0]?.text.trim() ?? '')
  if (sign && count * 2 > rows.length && !isPhrase) return waysCalled(sign, false)
  const sure = commonest(rows.map(({ text }) => sureSignIn(text)))
  return SURE.filter(([name]) => name === sure)
}

/** The trimmed cells of a line of CSV. A quotation mark that is left open is ordinary text. */
export function cellsIn(text: string, delimiter: string): string[] {
  if (delimiter === '  ') return text.trim().split(/ {2,}/)
  try {
    if (text.includes('"')) {
      const options = { delimiter, record_delimiter: '\n', ltrim: true, relax_quotes: true }
      const [cells = []] = parse(text, options)
      // The parser leaves a cell's quotes on if a space follows them.
      return cells.map((cell) => (/^"(.*)"\s+$/s.exec(cell)?.[1] ?? cell).trim())
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error
  }
  return text.split(delimiter).map((cell) => cell.trim())
}

function cellsOf(line: string, ways: readonly Way[], isEverywhere: boolean): string[] {
  const text = line.trim()
  // A delimiter at an end of the line stands beside an empty cell.
  const [own] = cutsIn(ways[0]?.[0] === '\t' ? line : text, ways)
  if (own && (isEverywhere || DELIMITERS.includes(own.name))) return cellsIn(line, own.name)
  const cut = own ?? firstCut(text, ON_ANY_LINE)
  // No line holds a line end, so that gives one cell, without its quotation marks.
  if (!cut) return cellsIn(text, '\n')
  const clue = text.slice(cut.to, cut.name === '(' ? -1 : undefined)
  return [text.slice(0, cut.from).trim(), clue.trim()]
}

/**
 * Rule 4: the sign that most lines share parts each word from its clue, and a tab, an arrow, or a
 * dash or `=` with spaces parts any line. Gives the rows their cells, and returns the sign.
 */
export function* partLines(rows: readonly Row[], choice: ColumnChoice): Pausable<string> {
  const sample = sampleOf(rows)
  const chosen = choice.separator ?? undefined
  const found = chosen === undefined ? yield* waysOf(sample) : []
  // Spaces part words only in a list of one line that is too long for a phrase, and no sentence.
  const only = sample.length === 1 && chosen === undefined ? (sample[0]?.text.trim() ?? '') : ''
  const isSpacedOut = !found[0] && only.length > MAX_WORD_LENGTH && !/[.!?"]$/.test(only)
  const typed = isSpacedOut ? ' ' : chosen
  const ways = typed ? waysCalled(typed, true) : found

  for (const row of rows) {
    if (row.skip ?? (row.line > SAMPLE && !chosen && !row.below && isBareWord(row))) continue
    const text = row.below ? row.text.replace(/^##+ |:$/g, '') : row.text
    const cells =
      chosen === ''
        ? cellsIn(text, '\n')
        : cellsOf(text.replaceAll(':**', '**:'), ways, isSpacedOut || choice.word === 0)
    row.cells = row.below ? [...cells, row.below] : cells
    yield
  }
  return ways[0]?.[0] ?? (sample.some(({ below }) => below) ? '>' : '')
}
