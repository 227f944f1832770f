import type { Entry } from '../../rules/entry.js'
import type { Language } from '../../rules/language.js'
import { foreignLetterIn, lettersOf, normalise } from '../../rules/letters.js'
import { LIMITS } from '../../rules/limits.js'
import { isNameOrAbbreviation, isOffensive, isSpellingDictionary, possessorIn } from './english.js'
import type { Item } from './item.js'
import { MAX_CATEGORY_LENGTH, MAX_WORD_LENGTH, type SkipCode } from './skipped.js'
import { hasUnprintable, tidyText, tidyWord, within } from './clean-text.js'

/** The entry that an item makes, or the reason why it makes none. */
export type Judge = (item: Item) => Entry | SkipCode

/** Undefined if it is too long. */
function wordOf(text: string, language: Language): string | undefined {
  const typed = within(MAX_WORD_LENGTH, tidyWord(text))
  if (typed === undefined) return undefined
  // Normalising can add spaces and letters: `ﬃ` is three.
  const word = normalise(typed, language)
  return word === typed ? word : within(MAX_WORD_LENGTH, tidyWord(word))
}

/** Matches a word that needs no tidying and no further check of its letters, as most do. */
function plainWordsOf(language: Language): RegExp {
  return new RegExp(`^[${[...language.keyOf.keys()].join('')}]{2,${MAX_WORD_LENGTH}}$`)
}

function entryOf(word: string, item: Item, language: Language): Entry | SkipCode {
  if (item.clue === undefined && item.category === undefined) return { word }

  const clue = within(LIMITS.clueLength, tidyText(item.clue ?? ''))
  if (clue === undefined) return 'LONG_CLUE'
  const category = within(MAX_CATEGORY_LENGTH, tidyText(item.category ?? ''))
  if (category === undefined) return 'LONG_CATEGORY'
  return {
    word,
    ...(clue !== '' && { clue }),
    ...(category !== '' && { categories: new Map([[normalise(category, language), {}]]) }),
  }
}

/** Some verdicts depend on the whole list, so a judge is made for one list's items. */
export function judgeFor(
  items: readonly Item[],
  language: Language,
  offensive?: ReadonlySet<string>,
): Judge {
  const isEnglish = language.code === 'en'
  const skipsNames = isEnglish && isSpellingDictionary(items)
  let listed: Set<string | undefined> | undefined

  function isSpareForm(word: string): boolean {
    const possessor = possessorIn(word)
    if (possessor === undefined) return false
    listed ??= new Set(items.map(({ text }) => wordOf(text, language)))
    return listed.has(possessor)
  }

  const plainWord = plainWordsOf(language)
  function faultOf(word: string): SkipCode | undefined {
    if (hasUnprintable(word)) return 'UNPRINTABLE'
    if (lettersOf(word).length < 2) return 'TOO_SHORT'
    if (foreignLetterIn(word, language) !== undefined) return 'FOREIGN_LETTER'
    return isEnglish && isSpareForm(word) ? 'POSSESSIVE' : undefined
  }

  return (item) => {
    if (item.isHeading === true) return 'HEADING'
    const isPlain = plainWord.test(item.text)
    const word = isPlain ? item.text : wordOf(item.text, language)
    if (word === undefined) return 'TOO_LONG'
    const fault = isPlain || plainWord.test(word) ? undefined : faultOf(word)
    if (fault !== undefined) return fault
    if (isEnglish && offensive && isOffensive(word, offensive, language)) return 'OFFENSIVE'
    if (skipsNames && isNameOrAbbreviation(item.text)) return 'NAME_OR_ABBREVIATION'
    return entryOf(word, item, language)
  }
}
