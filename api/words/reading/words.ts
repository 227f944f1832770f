// One cell → the word that is played, or the reason why it makes none.
import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { LIMITS } from '../../rules/limits.js'
import { tidyWord, UNPRINTABLE, unwrapped, within } from './clean-text.js'
import { MAX_WORD_LENGTH, type Item, type Report, type SkipCode } from './report.js'

export interface ListedEntry extends Entry {
  /** Where the word is first listed, from 1. */
  readonly line: number
}

const NOTES_IN_BRACKETS = /(?<=\S)(?: ?(?:\([^()]*\)|\[[^[\]]*\])){1,3}$/
// `rhythm*`, `yacht -` and `alto/a`, but not `pre-` or `km/h`.
const SIGN_AFTER =
  /(?<=\p{L}{2})(?: ?[*†‡^~=:/\\|]{1,5}| [-–—])$|(?<=\p{L}{3})\/(?:[aeo]s?|in|-\p{L}{1,5})$/u
// Books for learners mark the stress of a word in these, which is no part of its spelling.
const WITH_STRESS_MARKS = ['ru', 'uk', 'be', 'bg']

/** A word without its quotes and emphasis, a note in brackets, or a stray sign. */
export function bareWord({ line, word: text }: Item, report?: Report): string {
  if (text.length > LIMITS.clueLength) return text
  let word = unwrapped(text)
  if (NOTES_IN_BRACKETS.test(word)) report?.note('BRACKETS_LEFT_OUT', { line, text })
  word = unwrapped(word.replace(NOTES_IN_BRACKETS, ''))
  if (SIGN_AFTER.test(word)) report?.note('SIGN_LEFT_OUT', { line, text })
  return word.replace(SIGN_AFTER, '')
}

export function judgeWord(text: string, line: number, language: Language): ListedEntry | SkipCode {
  // Tidied here, since whatever was taken off a word can leave a space at its end.
  const spelling = within(MAX_WORD_LENGTH, tidyWord(text))
  if (spelling === undefined) return 'TOO_LONG'
  const plain = WITH_STRESS_MARKS.includes(language.code)
    ? spelling.normalize('NFD').replace(/[\u0300\u0301]/g, '')
    : spelling
  // Normalising can add spaces and letters: `ﬃ` is three.
  const word = within(MAX_WORD_LENGTH, tidyWord(normalise(plain, language)))
  if (word === undefined) return 'TOO_LONG'
  if (word.search(UNPRINTABLE) >= 0) return 'UNPRINTABLE'
  if (lettersOf(word).length < 2) return 'TOO_SHORT'
  if (foreignLetterIn(word, language) !== undefined) return 'FOREIGN_LETTER'
  return spelling === word ? { word, line } : { word, line, spelling }
}

/** Whether a cell would make a word in this language. */
export function isPlayable(cell: string, language: Language): boolean {
  const word = bareWord({ line: 0, word: cell.slice(0, LIMITS.clueLength) })
  return typeof judgeWord(word, 0, language) !== 'string'
}
