// Rewrites api/rules/alphabets.ts from CLDR. The tables are committed because a collator that
// lacks a language silently uses the host's, which would change the rules from machine to machine.
import { writeFileSync } from 'node:fs'
import { charactersOf } from './lib/cldr.js'
import { packageFile } from './lib/packages.js'

const CODES = `en sv de es fr it pt nl tr el ru af be bg bs ca cs cy da eo et fi ga gl hr hu id is
  lt lv mk ms mt no pl ro sk sl sq sr uk`.split(/\s+/)

// The index would change stored games in Turkish (w, x) and Russian (ё). Slovak's has ď but not ň.
const WITHOUT_INDEX = ['tr', 'ru', 'sk']

const SPELLED_OUT = Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe', ä: 'ae', ö: 'oe', ü: 'ue' })

function describe(code: string): string {
  if (Intl.Collator.supportedLocalesOf(code).length === 0) {
    throw new Error(`This Node lacks the language ${code}`)
  }
  const collator = new Intl.Collator(code, { sensitivity: 'base' })
  const isSame = (one: string) => (other: string) => collator.compare(one, other) === 0
  // German's phone books sort ü as ue. For other languages this is the usual order.
  const phoneBook = new Intl.Collator(`${code}-u-co-phonebk`, { sensitivity: 'base' })
  const { own, borrowed, index, digraphs } = charactersOf(code)

  // CLDR lists the final sigma after the plain one, and every accented letter after its base.
  const sortedApart = own.filter((letter) => own.find(isSame(letter)) === letter)
  // A dictionary's index adds letters that sort with another (Hungarian á) or come in loans (Polish v).
  const indexed = WITHOUT_INDEX.includes(code) ? [] : index
  const alphabet = [...new Set([...sortedApart, ...indexed])].sort(new Intl.Collator(code).compare)
  const variants = [...own, ...borrowed].filter((letter) => !alphabet.includes(letter))
  const keys = alphabet.map((letter) =>
    [letter, ...variants.filter((variant) => alphabet.find(isSame(variant)) === letter)].join(''),
  )

  const spelledOut = SPELLED_OUT.filter(
    ([letter, pair]) => own.includes(letter) && phoneBook.compare(letter, pair) === 0,
  )
  const pairs = digraphs.filter((pair) => [...pair].every((letter) => alphabet.includes(letter)))

  return `${code}: ${JSON.stringify({
    name: new Intl.DisplayNames('en', { type: 'language' }).of(code),
    keys: keys.join(' '),
    spelledOut: spelledOut.length > 0 ? Object.fromEntries(spelledOut) : undefined,
    digraphs: pairs.length > 0 ? pairs.join(' ') : undefined,
  })}`
}

writeFileSync(
  'api/rules/alphabets.ts',
  `// Written by dict/alphabets.ts from Unicode CLDR data; see docs/unicode-license.txt.

/** In \`keys\`, each group is a letter of the alphabet followed by those that count as it. */
export const ALPHABETS = {${CODES.map(describe).join(',\n')}}
`,
)
writeFileSync('docs/unicode-license.txt', packageFile('cldr-misc-full/LICENSE'))
