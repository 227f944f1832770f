// Items → entries: each is judged, and duplicates are merged.
import type { Entry, Sense } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { normalise } from '../../rules/letters.js'
import { LIMITS } from '../../rules/limits.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { isOffensive } from '../obscenity.js'
import { tidyText, within, withoutBold } from './clean-text.js'
import { isMost, LONGEST_LINE } from './lines.js'
import { MAX_CATEGORY_LENGTH, MAX_WORD_LENGTH } from './report.js'
import type { Item, Report, SkipCode } from './report.js'
import { bareWord, judgeWord, type ListedEntry } from './words.js'

export interface Judging {
  /** Leaves out the language's slurs and obscenities. */
  readonly skipsOffensive?: boolean
  /** Each row is as its author meant it: nothing in it is markup, a note or a dictionary's. */
  readonly isLiteral?: boolean
}

const NO_SENSE: Sense = {}
const LARGEST_HAND_MADE_LIST = 1000
const POSSESSIVE = /^(?!(?:it|s?he|let|that|t?here|what|who|where|when|how)'s$)(.+)(?:'s|(?<=s)')$/
const MARKUP = /\{\{|\}\}|<\/?[a-z][^<>]*>|&(?:nbsp|amp|quot|[lg]t|#\d+)\b|\/{3}|::|\[sound:/i
// As `workbookText` writes a truth value, and as a spreadsheet saves an error.
const NOT_TEXT = /^(?:=(?:TRUE|FALSE)\(\)|#(?:N\/A|[A-Z/0]{3,7}[!?]))$/

/** Accents, spaces and apostrophes tell words apart (`côté`, `it's`); their typography does not. */
function keyOf(word: string): string {
  return /[’‘ʼ‐–]/.test(word) ? word.replace(/[’‘ʼ]/g, "'").replace(/[‐–]/g, '-') : word
}

/** What makes a cell unfit to be either a word or a clue. */
function damageOf(cell: string): SkipCode | undefined {
  if (cell.includes('\ufffd')) return 'LOST_LETTER'
  return NOT_TEXT.test(cell) ? 'NOT_TEXT' : undefined
}

/** Over 1,000 English entries, most in lower case, and no clues. */
function isDictionary(items: readonly Item[], { code }: Language): boolean {
  const isLong = code === 'en' && items.length > LARGEST_HAND_MADE_LIST
  return (
    isLong && !items.some(({ clue }) => clue) && isMost(items, ({ word }) => !/\p{Lu}/u.test(word))
  )
}

/** Whichever of an item's clue and category is sound, and the fault of the other. */
function extrasOf(item: Item, language: Language, isLiteral = false): [Partial<Entry>, SkipCode?] {
  const [written = '', topic = ''] = [item.clue, item.category].map((text) =>
    text?.slice(0, LONGEST_LINE),
  )
  const damage = isLiteral ? undefined : damageOf(written)
  const clue = within(LIMITS.clueLength, tidyText(isLiteral ? written : withoutBold(written)))
  const category = within(MAX_CATEGORY_LENGTH, tidyText(topic))
  const sound = {
    ...(clue && !damage && { clue }),
    ...(category && { categories: new Map([[normalise(category, language), NO_SENSE]]) }),
  }
  if (clue === undefined) return [sound, 'LONG_CLUE']
  return [sound, damage ?? (category === undefined ? 'LONG_CATEGORY' : undefined)]
}

/** The first keeps its clue. In place: a copy for each duplicate would take quadratic time. */
function merge(first: Entry, { word, line, clue, categories }: ListedEntry, report: Report): void {
  const isSecondClue = first.clue && clue && first.clue !== clue
  if (isSecondClue) report.skip({ line, word, clue }, 'SECOND_CLUE', true)
  else report.note('DUPLICATES_MERGED', { line, text: word })
  const merged = first.categories as Map<string, Sense> | undefined
  categories?.forEach((sense, name) => merged?.set(name, sense))
  if (clue && !first.clue) Object.assign(first, { clue })
  if (categories && !merged) Object.assign(first, { categories })
}

/** Rule 9: a bad row costs only itself, and a bad clue or category never costs its word. */
export function* entriesOf(
  items: readonly Item[],
  report: Report,
  { isLiteral, skipsOffensive }: Judging,
): Pausable<ListedEntry[]> {
  const { language } = report
  // Most words need no tidying, and no further check of their letters.
  const plainWord = new RegExp(`^[${[...language.keyOf.keys()].join('')}]{2,${MAX_WORD_LENGTH}}$`)
  let hasNames: boolean | undefined
  let stems: Set<string> | undefined

  function judge(item: Item): ListedEntry | SkipCode {
    if (item.word.length > LONGEST_LINE) return 'TOO_LONG'
    if (isLiteral) return judgeWord(item.word, item.line, language)
    const damage = damageOf(item.word) ?? (MARKUP.test(item.word) ? 'MARKUP' : undefined)
    const entry = damage ?? judgeWord(bareWord(item, report), item.line, language)
    if (typeof entry === 'string' || !(hasNames ??= isDictionary(items, language))) return entry
    const [, stem] = POSSESSIVE.exec(keyOf(entry.word)) ?? []
    if (stem) stems ??= new Set(items.map(({ word }) => word.toLowerCase()))
    const isPossessive = stem && stems?.has(stem)
    if (!isPossessive && !/[\p{Lu}\d.&]/u.test(entry.spelling ?? entry.word)) return entry
    report.note('SPELLING_DICTIONARY')
    return isPossessive ? 'POSSESSIVE' : 'NAME_OR_ABBREVIATION'
  }

  const listed: ListedEntry[] = []
  // By their first two characters: a dictionary fills small tables far faster than one large one.
  const shelves: Record<number, Map<string, ListedEntry>> = {}
  for (const item of items) {
    const { line, word, clue, category, skip } = item
    const isPlain = plainWord.test(word)
    if (!isPlain || clue || line % 100 === 0) yield
    const verdict = skip ?? (isPlain ? { word, line } : judge(item))
    if (typeof verdict === 'string') report.skip(item, verdict)
    else if (skipsOffensive && isOffensive(verdict.word, language)) report.skip(item, 'OFFENSIVE')
    else {
      const [extras, fault] = clue || category ? extrasOf(item, language, isLiteral) : []
      // A row that its author has seen is taken whole or not at all.
      if (fault) report.skip(item, fault, !isLiteral)
      if (fault && isLiteral) continue
      const entry = extras ? { ...verdict, ...extras } : verdict
      const key = isPlain ? word : keyOf(entry.word)
      const start = (key.charCodeAt(0) % 64) * 64 + (key.charCodeAt(1) % 64)
      const shelf = (shelves[start] ??= new Map<string, ListedEntry>())
      const first = shelf.get(key)
      if (first) merge(first, entry, report)
      else {
        shelf.set(key, entry)
        listed.push(entry)
      }
    }
  }
  // Capitals say nothing about a word where the whole list is in them. `ß` has none in common use.
  const hasSmall = ({ word, spelling = word }: Entry): boolean => /(?!ß)\p{Ll}/u.test(spelling)
  if (!isLiteral && !listed.some(hasSmall))
    listed.forEach((entry) => Reflect.deleteProperty(entry, 'spelling'))
  return listed
}
