import { languageOf } from '../../rules/language.js'
import { atOnce } from '../../rules/solver/pausable.js'
import { readText, settled } from '../../words/reading/read-text.js'

export const readWordText = (...args: Parameters<typeof readText>) =>
  settled(atOnce(readText(...args)))

export function read(text: string, language = 'en', skipsOffensive?: boolean, columns?: object) {
  return readWordText(text, {
    language: languageOf(language),
    columns,
    skipsOffensive,
  })
}

/** Each entry as `word`, `word = clue` or `word = clue [category]`. */
export function entriesOf(text: string, language = 'en', columns?: object) {
  return read(text, language, undefined, columns).entries.map(({ word, clue, categories }) =>
    [word, clue && `= ${clue}`, categories && `[${[...categories.keys()].join(', ')}]`]
      .filter(Boolean)
      .join(' '),
  )
}

/** As many different lower-case words as asked for. */
export function manyWords(count: number) {
  const spell = (digit: string) => 'bcdfghjklm'[Number(digit)] ?? ''
  return Array.from({ length: count }, (_, n) => `zo${String(n).replace(/\d/g, spell)}`)
}
