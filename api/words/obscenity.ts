// Slurs and obscenities, matched by whole word: `Scunthorpe` is none.
import { languageOf, type Language } from '../rules/language.js'
import { normalise, toKeys } from '../rules/letters.js'
import { readIndex, readObscenities } from './built-in.js'

interface Filter {
  readonly offensive: ReadonlySet<string>
  /** Each with a space before, after and between its words. */
  readonly harmless: readonly string[]
}

const ENGLISH = languageOf('en')
const NOT_LETTERS = /\P{L}+/gu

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

/** The words of a normalised text, without those that are known to be harmless in its language. */
function suspectsIn(text: string, language: Language): string[] {
  let rest = spaced(text)
  for (const phrase of filterOf(language).harmless) rest = rest.replaceAll(phrase, ' ')
  return rest.split(' ')
}

function isListed(word: string, language: Language): boolean {
  // Elsewhere an accent may be all that parts an innocent word from a rude one: `Mose`, `cocô`.
  return filterOf(language).offensive.has(language === ENGLISH ? toKeys(word, ENGLISH) : word)
}

/** Whether a normalised entry of a word file is, or holds, an obscenity of the file's language. */
export function isOffensive(entry: string, language: Language): boolean {
  if (!/\P{L}/u.test(entry)) return isListed(entry, language)
  return suspectsIn(entry, language).some((word) => isListed(word, language))
}

/** Whether a name, as typed, holds an obscenity of this language or of English. */
export function hasObscenity(text: string, language: Language): boolean {
  const visible = text.replace(/\p{Default_Ignorable_Code_Point}/gu, '')
  const readAs = (reading: Language): string[] => suspectsIn(normalise(visible, reading), language)
  const { offensive: inEnglish } = filterOf(ENGLISH)
  return (
    readAs(language).some((word) => isListed(word, language)) ||
    readAs(ENGLISH).some((word) => inEnglish.has(word))
  )
}
