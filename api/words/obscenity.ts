// Slurs and obscenities, matched by whole word: `Akshita` is none.
import { languageOf, type Language } from '../rules/language.js'
import { normalise, toKeys } from '../rules/letters.js'
import { readIndex, readObscenities } from './built-in.js'
import { readingsOf } from './disguises.js'

interface Filter {
  readonly offensive: ReadonlySet<string>
  /** Each with a space before, after and between its words. */
  readonly harmless: readonly string[]
}

const ENGLISH = languageOf('en')
const NOT_LETTERS = /\P{L}+/gu

/** These count inside a word too. The few innocent words that hold one are in en/harmless.txt. */
const STEMS =
  /f[uv]ck|nigg(er|a)|faggot|cunt|bitch|whore|wanker|(ass|arse)hole|dickhead|cocksuck|blowjob|(bull|dip|eat|horse)shit|shit(face|head|hole)/

const spaced = (text: string): string => ` ${text.replace(NOT_LETTERS, ' ')} `

function readFilter(code: string): Filter {
  const isListed = readIndex().some(({ language }) => language === code)
  const { offensive, harmless } = isListed ? readObscenities(code) : { offensive: [], harmless: [] }
  return { offensive: new Set(offensive), harmless: harmless.map(spaced) }
}

const filters = new Map<string, Filter>()

function filterOf({ code }: Language): Filter {
  const filter = filters.get(code) ?? readFilter(code)
  filters.set(code, filter)
  return filter
}

/** The words of a normalised text, without those that are known to be harmless in these languages. */
function suspectsIn(text: string, ...languages: Language[]): string[] {
  let rest = spaced(text)
  for (const language of languages) {
    for (const phrase of filterOf(language).harmless) rest = rest.replaceAll(phrase, ' ')
  }
  return rest.split(' ')
}

function isListed(word: string, language: Language): boolean {
  // Elsewhere an accent may be all that parts an innocent word from a rude one: `Mose`, `cocô`.
  return filterOf(language).offensive.has(language === ENGLISH ? toKeys(word, ENGLISH) : word)
}

/**
 * A plain capital I is ı in Turkish, but i on other keyboards. `AMINA` is read as the harmless of the
 * two, unless it begins an obscenity that the next word ends.
 */
function withHarmlessI(text: string, language: Language): string {
  const { harmless } = filterOf(language)
  return text.replace(/\p{L}+(?=\P{L}*(\p{L}*))/gu, (word, next: string) => {
    const dotted = word.toLowerCase()
    if (!harmless.includes(spaced(dotted))) return word
    return next !== '' && isListed(normalise(word + next, language), language) ? word : dotted
  })
}

/** Whether a normalised entry of a word file is, or holds, an obscenity of the file's language. */
export function isOffensive(entry: string, language: Language): boolean {
  if (!/\P{L}/u.test(entry)) return isListed(entry, language)
  return suspectsIn(entry, language).some((word) => isListed(word, language))
}

/** Whether a name or a clue holds an obscenity of this language or of English, even in disguise. */
export function hasObscenity(typed: string, language: Language): boolean {
  const { offensive: inEnglish } = filterOf(ENGLISH)
  const isEnglish = (word: string): boolean =>
    inEnglish.has(word) || STEMS.test(toKeys(word, ENGLISH))

  return readingsOf(typed).some((reading) => {
    const text = reading.includes('I') ? withHarmlessI(reading, language) : reading
    const readAs = (spoken: Language): string[] =>
      suspectsIn(normalise(text, spoken), language, ENGLISH)
    return (
      readAs(language).some((word) => isListed(word, language)) || readAs(ENGLISH).some(isEnglish)
    )
  })
}
