// Items → entries: each word is judged, and duplicates are merged.
import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { LIMITS } from '../../rules/limits.js'
import type { Pausable } from '../../rules/solver/pausable.js'
import { isOffensive } from '../obscenity.js'
import { hasUnprintable, tidyText, tidyWord, unwrapped, within } from './clean-text.js'
import { Collection, type ListedEntry } from './collection.js'
import { LONGEST_LINE } from './lines.js'
import { MAX_CATEGORY_LENGTH, MAX_WORD_LENGTH, type Report, type SkipCode } from './report.js'

/** A word as it stands in its row, before it is judged. */
export interface Item {
  /** From 1. */
  readonly line: number
  readonly word: string
  readonly clue?: string
  readonly category?: string
  readonly skip?: SkipCode
}

interface Judging {
  readonly language: Language
  readonly report: Report
  readonly skipsOffensive?: boolean
  /** Each word is as its author meant it: nothing in it is markup, a note or a dictionary's. */
  readonly isLiteral?: boolean
}

const LARGEST_HAND_MADE_LIST = 1000
const NAME_OR_ABBREVIATION = /[\p{Lu}\d.&]/u
const POSSESSIVE = /['’ʼ]s$|(?<=s)['’ʼ]$/
// Only a word with one of these can be a name, an abbreviation or a possessive.
const DICTIONARY_MARKS = /[\p{Lu}\d.&'’ʼ´]/u
const CONTRACTION = /^(?:it|he|she|let|that|there|here|what|who|where|when|how).s$/
const MARKUP = /\{\{|\}\}|<\/?[a-z][^<>]*>|&(?:nbsp|amp|quot|[lg]t|#\d+)\b|\/{3}|::|\[sound:/i
const NOTES_IN_BRACKETS = /(?<=\S)(?: ?(?:\([^()]*\)|\[[^[\]]*\])){1,3}$/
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

/** `laver` for `laver (se)`. */
function withoutNotes({ line, word: text }: Item, report: Report): string {
  const word = unwrapped(text)
  const at = word.length <= LIMITS.clueLength ? word.search(NOTES_IN_BRACKETS) : -1
  if (at < 0) return word
  report.note('BRACKETS_LEFT_OUT', { line, text })
  return unwrapped(word.slice(0, at))
}

/** The words of a spelling dictionary, where capitals mark names. Null for any other list. */
function* dictionaryOf<Row>(
  rows: Iterable<Row>,
  itemOf: (row: Row) => Item | undefined,
): Pausable<ReadonlySet<string> | null> {
  const words = new Set<string>()
  let count = 0
  let capitalised = 0
  for (const row of rows) {
    const word = itemOf(row)?.word
    if (word === undefined) continue
    count++
    yield
    if (word.length > MAX_WORD_LENGTH) continue
    if (/\p{Lu}/u.test(word)) capitalised++
    if (/^\p{Script=Latin}/u.test(word)) words.add(word.toLowerCase())
  }
  return count > LARGEST_HAND_MADE_LIST && capitalised * 2 < count ? words : null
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
  if (!isLiteral && MARKUP.test(item.word)) return 'MARKUP'
  const written = isLiteral ? tidyWord(item.word) : withoutNotes(item, report)
  const word = playedForm(written, language)
  if (word === undefined) return 'TOO_LONG'
  const fault = faultOf(word, language)
  if (fault) return fault
  const spelling = written.normalize('NFC')
  return spelling === word ? { word, line: item.line } : { word, line: item.line, spelling }
}

function withClue(entry: ListedEntry, item: Item, language: Language): ListedEntry | SkipCode {
  if (item.clue === undefined && item.category === undefined) return entry
  if ((item.clue ?? '').length > LONGEST_LINE) return 'LONG_CLUE'
  const clue = within(LIMITS.clueLength, tidyText(item.clue ?? ''))
  if (clue === undefined) return 'LONG_CLUE'
  const category = within(MAX_CATEGORY_LENGTH, tidyText(item.category ?? ''))
  if (category === undefined) return 'LONG_CATEGORY'
  return {
    ...entry,
    ...(clue !== '' && { clue }),
    ...(category !== '' && { categories: new Map([[normalise(category, language), {}]]) }),
  }
}

/** `rows` is called again if a verdict depends on the whole list. */
export function* entriesOf<Row>(
  rows: () => Iterable<Row>,
  itemOf: (row: Row) => Item | undefined,
  judging: Judging,
): Pausable<ListedEntry[]> {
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
    const fault = dictionary && !isPlain ? dictionaryFault(entry, dictionary) : undefined
    if (fault) report.note('SPELLING_DICTIONARY')
    return fault ?? withClue(entry, item, language)
  }

  for (const row of rows()) {
    const item = itemOf(row)
    if (!item) continue
    const isPlain = plainWord.test(item.word)
    if (!isPlain && dictionary === undefined && !item.skip && DICTIONARY_MARKS.test(item.word)) {
      dictionary = yield* dictionaryOf(rows(), itemOf)
    }
    const verdict = item.skip ?? judge(item, isPlain)
    if (typeof verdict !== 'string') entries.add(verdict)
    else report.skip(item.line, item.word || (item.clue ?? ''), verdict)
    if (!isPlain || item.clue !== undefined || item.line % 100 === 0) yield
  }
  return entries.finish(isLiteral)
}
