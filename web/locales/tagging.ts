// A sentence in the interface's language may quote a word or a clue in another. Unicode's invisible
// language tags mark such a stretch, so that it can travel through any code that handles text.
import { locale } from './i18n.js'

const BEGIN = '\u{E0001}'
const END = '\u{E007F}'
const TAGS_START = 0xe0000

const RUN = /\u{E0001}([\u{E0020}-\u{E007E}]+)([^\u{E007F}]*)\u{E007F}|[^][^\u{E0001}]*/gu

const shift = (text: string, by: number): string =>
  text.replace(/./gu, (character) => String.fromCodePoint((character.codePointAt(0) ?? 0) + by))

/** For a word or letter in play. It is marked in any language, so that no browser translates it. */
export const asWord = (text: string, language: string): string =>
  BEGIN + shift(language, TAGS_START) + text + END

/** For a value that `MixedText`, `RichText` or an announcement will show. */
export const inLanguage = (text: string, language: string): string =>
  language === locale.value ? text : asWord(text, language)

/** A text's stretches. Only those that were marked have a `lang`. */
export const runsOf = (text: string): { words: string; lang?: string }[] =>
  [...text.matchAll(RUN)].map(([whole, tag, words = whole]) =>
    tag ? { words, lang: shift(tag, -TAGS_START) } : { words },
  )
