// Items → entries: each word is judged, and duplicates are merged.
import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { LIMITS } from '../../rules/limits.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { isOffensive } from '../obscenity.js'
import { hasUnprintable, tidyText, tidyWord, unwrapped, within, withoutBold } from './clean-text.js'
import { Collection, type ListedEntry } from './collection.js'
import { isMost, LONGEST_LINE } from './lines.js'
import {
  MAX_CATEGORY_LENGTH,
  MAX_WORD_LENGTH,
  type Item,
  type Report,
  type SkipCode,
} from './report.js'

interface Judging {
  readonly language: Language
  readonly report: Report
  readonly skipsOffensive?: boolean
  /** Each word is as its author meant it: nothing in it is markup, a note or a dictionary's. */
  readonly isLiteral?: boolean
}

const NO_SENSE = {}
const LARGEST_HAND_MADE_LIST = 1000
const NAME_OR_ABBREVIATION = /[\p{Lu}\d.&]/u
const POSSESSIVE = /['’ʼ]s$|(?<=s)['’ʼ]$/
// Only a word with one of these can be a name, an abbreviation or a possessive.
const DICTIONARY_MARKS = /[\p{Lu}\d.&'’ʼ´]/u
const CONTRACTION = /^(?:it|he|she|let|that|there|here|what|who|where|when|how).s$/
const MARKUP = /\{\{|\}\}|<\/?[a-z][^<>]*>|&(?:nbsp|amp|quot|[lg]t|#\d+)\b|\/{3}|::|\[sound:/i
const NOTES_IN_BRACKETS = /(?<=\S)(?: ?(?:\([^()]*\)|\[[^[\]]*\])){1,3}$/
// `rhythm*`, `yacht -` and `alto/a`, but not `pre-` or `km/h`.
const SIGN_AFTER =
  /(?<=\p{L}{2})(?: ?[*†‡^~=:/\\|]{1,5}| [-–—])$|(?<=\p{L}{3})\/(?:[aeo]s?|in|-\p{L}{1,5})$/u
// As `workbookText` writes a truth value, and as a spreadsheet saves an error.
const NOT_TEXT = /^(?:=(?:TRUE|FALSE)\(\)|#(?:N\/A|[A-Z/0]{3,7}[!?]))$/
const STRESS_MARKS = /[\u0300\u0301]/g
// Books for learners mark the stress of a word in these, which is no part of its spelling.
const WITH_STRESS_MARKS = ['ru', 'uk', 'be', 'bg']

/** The form in which a tidy word is played. Undefined if it is too long. */
function playedForm(written: string, language: Language): string | undefined {
  const typed = within(MAX_WORD_LENGTH, written)
  if (typed === undefined) return undefined
  const plain = WITH_STRESS_MARKS.includes(language.code)
    ? typed.normalize('NFD').replace(STRESS_MARKS, '')
    : typed
  // Normalising can add spaces and letters: `ﬃ` is three.
  const word = normalise(plain, language)
  return word === typed ? word : within(MAX_WORD_LENGTH, tidyWord(word))
}

function faultOf(word: string, language: Language): SkipCode | undefined {
  if (hasUnprintable(word)) return 'UNPRINTABLE'
  if (lettersOf(word).length < 2) return 'TOO_SHORT'
  return foreignLetterIn(word, language) === undefined ? undefined : 'FOREIGN_LETTER'
}

/** What makes a cell unfit to be either a word or a clue. */
function damageOf(cell: string): SkipCode | undefined {
  if (cell.includes('\ufffd')) return 'LOST_LETTER'
  return NOT_TEXT.test(cell) ? 'NOT_TEXT' : undefined
}

/** `laver` for `laver (se)`, and `rhythm` for `rhythm*`. */
function bareWord({ line, word: text }: Item, report?: Report): string {
  let word = unwrapped(text)
  if (word.length > LIMITS.clueLength) return word
  if (NOTES_IN_BRACKETS.test(word)) report?.note('BRACKETS_LEFT_OUT', { line, text })
  word = unwrapped(word.replace(NOTES_IN_BRACKETS, ''))
  if (SIGN_AFTER.test(word)) report?.note('SIGN_LEFT_OUT', { line, text })
  return word.replace(SIGN_AFTER, '')
}

/** Whether a cell would make a word in this language. */
export function isPlayable(cell: string, language: Language): boolean {
  const word = playedForm(bareWord({ line: 0, word: cell.slice(0, LIMITS.clueLength) }), language)
  return word !== undefined && faultOf(word, language) === undefined
}

/** The words of a spelling dictionary, where capitals mark names. Null for any other list. */
function dictionaryOf(items: readonly Item[]): ReadonlySet<string> | null {
  const words = items.map(({ word }) => word.slice(0, MAX_WORD_LENGTH))
  const isDictionary =
    words.length > LARGEST_HAND_MADE_LIST &&
    !items.some(({ clue }) => clue) &&
    isMost(words, (word) => !/\p{Lu}/u.test(word))
  return isDictionary ? new Set(words.map((word) => word.toLowerCase())) : null
}

function dictionaryFault(
  { word, spelling = word }: Entry,
  dictionary: ReadonlySet<string>,
): SkipCode | undefined {
  const isPossessive = POSSESSIVE.test(word) && !CONTRACTION.test(word)
  if (isPossessive && dictionary.has(word.replace(POSSESSIVE, ''))) return 'POSSESSIVE'
  return NAME_OR_ABBREVIATION.test(spelling) ? 'NAME_OR_ABBREVIATION' : undefined
}

/** The entry for an item's word alone, or the reason why it makes none. */
function judgeWord(item: Item, { language, report, isLiteral }: Judging): ListedEntry | SkipCode {
  if (item.word.length > LONGEST_LINE) return 'TOO_LONG'
  const damage = damageOf(item.word) ?? (MARKUP.test(item.word) ? 'MARKUP' : undefined)
  if (damage && !isLiteral) return damage
  // Last, since whatever is taken off a word can leave a space at its end.
  const written = tidyWord(isLiteral ? item.word : bareWord(item, report))
  const word = playedForm(written, language)
  if (word === undefined) return 'TOO_LONG'
  const fault = faultOf(word, language)
  if (fault) return fault
  const spelling = written.normalize('NFC')
  return spelling === word ? { word, line: item.line } : { word, line: item.line, spelling }
}

/** The entry with whichever of its clue and its category is sound, and the fault of the other. */
function withClue(
  entry: ListedEntry,
  item: Item,
  { language, isLiteral }: Judging,
): [ListedEntry, SkipCode?] {
  const written = (item.clue ?? '').slice(0, LONGEST_LINE)
  const damage = isLiteral ? undefined : damageOf(written)
  const clue = within(LIMITS.clueLength, tidyText(isLiteral ? written : withoutBold(written)))
  const category = within(
    MAX_CATEGORY_LENGTH,
    tidyText((item.category ?? '').slice(0, LONGEST_LINE)),
  )
  const sound = {
    ...entry,
    ...(clue && !damage && { clue }),
    ...(category && { categories: new Map([[normalise(category, language), NO_SENSE]]) }),
  }
  if (clue === undefined) return [sound, 'LONG_CLUE']
  return [sound, damage ?? (category === undefined ? 'LONG_CATEGORY' : undefined)]
}

export function* entriesOf(items: readonly Item[], judging: Judging): Pausable<ListedEntry[]> {
  const { language, report, isLiteral, skipsOffensive } = judging
  // Most words need no tidying, and no further check of their letters.
  const plainWord = new RegExp(`^[${[...language.keyOf.keys()].join('')}]{2,${MAX_WORD_LENGTH}}$`)
  const entries = new Collection(report)
  // Undefined until a verdict depends on it.
  let dictionary: ReadonlySet<string> | null | undefined
  if (language.code !== 'en' || isLiteral) dictionary = null

  function judge(item: Item, isPlain: boolean): ListedEntry | SkipCode {
    const entry = isPlain ? { word: item.word, line: item.line } : judgeWord(item, judging)
    if (typeof entry === 'string') return entry
    if (skipsOffensive && isOffensive(entry.word, language)) return 'OFFENSIVE'
    if (isPlain || !DICTIONARY_MARKS.test(item.word)) return entry
    if (dictionary === undefined) dictionary = dictionaryOf(items)
    const fault = dictionary && dictionaryFault(entry, dictionary)
    if (fault) report.note('SPELLING_DICTIONARY')
    return fault ?? entry
  }

  for (const item of items) {
    const isPlain = plainWord.test(item.word)
    const hasMore = item.clue !== undefined || item.category !== undefined
    const verdict = item.skip ?? judge(item, isPlain)
    if (typeof verdict === 'string') report.skip(item, verdict)
    else if (!hasMore) entries.add(verdict)
    else {
      const [entry, fault] = withClue(verdict, item, judging)
      // A row that its author has seen is taken whole or not at all.
      if (fault) report.skip(item, fault, !isLiteral)
      if (!fault || !isLiteral) entries.add(entry)
    }
    if (!isPlain || hasMore || item.line % 100 === 0) yield
  }
  return entries.finish(isLiteral)
}
