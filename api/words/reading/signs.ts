// What parts a word from its clue: each line votes for a sign, and the list takes the winner.
import { CsvError, parse } from 'csv-parse/sync'
import type { Pausable } from '../../rules/solver/pausable.js'
import { commonest, isMost, type Row } from './lines.js'

/** These part any number of columns, as in CSV. Every other sign parts a line once. */
export const DELIMITERS = ['\t', ';', ',', '|']

export interface Sign {
  readonly name: string
  /** A use that no phrase would make, so that it parts even a single line. */
  readonly sure?: RegExp
  /** A use that parts a line only if most lines have the sign, or the author chose it. */
  readonly likely?: RegExp
}

const SPACED_DASH = /\s(?:--?|[–—])\s/
// The hyphen of `pre- and post-war` is none.
const LOOSE_DASH = /[-–]\s(?!(?:and|or|to|und|oder|en|of|och|eller)\s)|\s[-–](?=\p{L})|—/u
const DASH: Sign = {
  name: ' - ',
  sure: new RegExp(`${SPACED_DASH.source}|(?<!,)(?:${LOOSE_DASH.source})(?=\\S+\\s\\p{L})`, 'u'),
  likely: new RegExp(`${LOOSE_DASH.source}|(?<=\\p{L})–(?=\\p{L})`, 'u'),
}
const COUNT: Sign = { name: ' ', likely: / (?=\d[\d.,]*$)|(?<=^\d+) +(?=\p{Ll}\S*$)/u }
const SIGNS: readonly Sign[] = [
  { name: '\t', sure: /\t/ },
  { name: ';', sure: /;(?! )/, likely: /;/ },
  // The comma of `10,000` is none.
  { name: ',', sure: /(?<!\d),(?! )|,(?![ \d])/, likely: /, / },
  { name: '|', sure: /\|/ },
  DASH,
  { name: '=', sure: /\s=\s/, likely: /=/ },
  { name: '→', sure: /→|\s[-=]>\s/ },
  { name: ':', likely: /:(?![\d/])/ },
  { name: '**', likely: /(?<=^[*_`]{1,2}\p{L}[^*_`]*[*_`]{1,2}) +(?=[\p{L}(])/u },
  // `(v.)` and `(f)` are notes on grammar.
  { name: '(', likely: / \((?!\p{L}\)|\p{L}{1,4}\.\))(?=[^()]*\)$)/u },
]
const OWN_SIGN = /(?<=\S) ?(?:[-/\\~>#@^+=:]{2,}|[._]{4,}|(?<= )[/\\~>·•](?= ))(?= ?[\p{L}\d])/u

// Past any word and its clue, and so as far as a sign is looked for.
const SEARCHED = 400
const ENCLOSED = /(?<=\()[^()]*(?=\))|\[[^[\]]*\]|\{\{[^{}]*\}\}/g

/** The start of a line, with what is quoted or in brackets blanked out, and no sign at its end. */
function searchable(text: string): string {
  return text
    .slice(0, SEARCHED)
    .replace(/"[^"]*"/g, (quoted) => 'x'.repeat(quoted.length))
    .replace(ENCLOSED, (enclosed) => enclosed.replace(/[^\p{L}.]/gu, (c) => 'x'.repeat(c.length)))
    .replace(/(?<![\s,;])[\s,;]+$/, '')
}

/** The sign that an author chose or typed: its usual uses, and else any at all. */
export function signCalled(typed: string): Sign {
  if (typed === ' ') return { name: typed, sure: COUNT.likely, likely: / / }
  const name = SIGNS.some((sign) => sign.name === typed) ? typed : typed.trim() || typed
  const likely = new RegExp(name.replace(/[^\w\s\x80-\uffff]/g, '\\$&'))
  const sure = name === '-' ? SPACED_DASH : undefined
  return SIGNS.find((sign) => sign.name === name) ?? { name, sure, likely }
}

function firstOf(signs: readonly Sign[], use: 'sure' | 'likely', start: string): Sign | undefined {
  const places = signs.map((sign) => sign[use]?.exec(start)?.index ?? Infinity)
  const first = Math.min(...places)
  return first === Infinity ? undefined : signs[places.indexOf(first)]
}

/** The name of a line's tab, or else of its first sure sign, or else of its first likely one. */
export function voteOf(text: string): string | undefined {
  const start = searchable(text.trim())
  if (start.includes('\t')) return '\t'
  const sure = firstOf(SIGNS, 'sure', start)
  const own = OWN_SIGN.exec(start)?.[0].trim()
  const signs = own === undefined ? SIGNS : [{ name: own, likely: OWN_SIGN }, ...SIGNS]
  return (sure ?? firstOf(signs, 'likely', start))?.name
}

/** `river 912` has a count, but `Apollo 11` and `world war 2` beside `world war 1` are names. */
function hasCounts(rows: readonly Row[]): boolean {
  const starts = rows.map(({ text }) => text.trim().slice(0, SEARCHED))
  const words = starts.map((start) => start.replace(/ \d[\d.,]*$/, ''))
  return (
    rows.length > 1 &&
    isMost(starts, (start) => COUNT.likely?.test(start)) &&
    new Set(words).size > rows.length * 0.9 &&
    (rows.length > 20 || isMost(words, (word) => !/\p{Lu}/u.test(word)))
  )
}

/** The commonest sign: in all its uses if most lines have it, and else in its sure ones only. */
export function* signOf(rows: readonly Row[]): Pausable<Sign | undefined> {
  const votes: (string | undefined)[] = []
  for (const { text } of rows) {
    votes.push(voteOf(text))
    yield
  }
  const name = commonest(votes.filter((vote) => vote !== undefined))
  const sign = name === undefined ? undefined : signCalled(name)
  const voters = rows.filter((_, at) => votes[at] === name)
  // Alone, `hello, world` is a phrase.
  const isPhrase = name === ',' && rows.length === 1 && rows[0]?.text.split(',', 3).length === 2
  if (sign && voters.length * 2 > rows.length && !isPhrase) return sign
  if (hasCounts(rows)) return COUNT
  const isSure = voters.some(({ text }) => sign?.sure?.test(searchable(text)))
  return sign && isSure ? { name: sign.name, sure: sign.sure } : undefined
}

/** The trimmed cells of a line of CSV. A quotation mark that is left open is ordinary text. */
export function cellsIn(text: string, delimiter: string): string[] {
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

const ON_ANY_LINE = SIGNS.filter(({ name }) => ['\t', ' - ', '=', '→'].includes(name))

/** A line's cells, parted at the list's own sign or else at a tab, a dash, `=` or an arrow. */
export function partLine(line: string, own?: Sign): string[] | undefined {
  const text = line.trim()
  const start = searchable(text)
  const ownMatch = own?.sure?.exec(start) ?? own?.likely?.exec(start)
  if (own && DELIMITERS.includes(own.name)) {
    // Beside an empty cell, the delimiter is at an end of the line.
    const isAtEnd = line.startsWith(own.name) || line.endsWith(own.name)
    if (ownMatch ?? isAtEnd) return cellsIn(line, own.name)
  }
  const match = ownMatch ?? firstOf(ON_ANY_LINE, 'sure', start)?.sure?.exec(start)
  if (!match) return undefined
  const clue = text.slice(match.index + match[0].length, match[0] === ' (' ? -1 : undefined)
  return [text.slice(0, match.index).trim(), clue.trim()]
}
