// Rewrites api/rules/alphabets.ts from CLDR. The tables are committed because a collator that
// lacks a language silently uses the host's, which would change the rules from machine to machine.
import { readFile, writeFile } from 'node:fs/promises'
import { createRequire } from 'node:module'

const CODES = ['en', 'sv', 'de', 'es', 'fr', 'it', 'pt', 'nl', 'tr', 'el', 'ru']
const SPELLED_OUT = Object.entries({ ß: 'ss', æ: 'ae', œ: 'oe' })

interface CharactersFile {
  main: Record<string, { characters: { exemplarCharacters: string; auxiliary: string } }>
}

const cldrFile = (path: string): Promise<string> =>
  readFile(createRequire(import.meta.url).resolve(`cldr-misc-full/${path}`), 'utf8')

/** The single, plain lower-case letters of a CLDR set such as `[aä b {ij}]`. */
function lettersIn(set: string): string[] {
  const letters: string[] = set.replace(/\{.*?\}/gu, '').match(/\p{Ll}/gu) ?? []
  return letters.filter((letter) => letter.normalize('NFKC') === letter)
}

async function describe(code: string): Promise<string> {
  const file = JSON.parse(await cldrFile(`main/${code}/characters.json`)) as CharactersFile
  const characters = file.main[code]?.characters
  if (!characters || Intl.Collator.supportedLocalesOf(code).length === 0) {
    throw new Error(`CLDR or this Node lacks the language ${code}`)
  }

  const collator = new Intl.Collator(code, { sensitivity: 'base' })
  const isSame = (one: string) => (other: string) => collator.compare(one, other) === 0
  const own = lettersIn(characters.exemplarCharacters)
  const borrowed = lettersIn(characters.auxiliary)
  // CLDR lists the final sigma after the plain one, and every accented letter after its base.
  const alphabet = own.filter((letter) => own.find(isSame(letter)) === letter)
  const keys = alphabet.map((letter) => [...own, ...borrowed].filter(isSame(letter)).join(''))

  return `${code}: ${JSON.stringify({
    name: new Intl.DisplayNames('en', { type: 'language' }).of(code),
    keys: keys.join(' '),
    spelledOut: Object.fromEntries(SPELLED_OUT.filter(([letter]) => alphabet.includes(letter))),
  })}`
}

await writeFile(
  'api/rules/alphabets.ts',
  `// Written by dict/alphabets.ts from Unicode CLDR data; see docs/unicode-license.txt.

/** In \`keys\`, each group is a letter of the alphabet followed by those that count as it. */
export const ALPHABETS = {${(await Promise.all(CODES.map(describe))).join(',\n')}}
`,
)
await writeFile('docs/unicode-license.txt', await cldrFile('LICENSE'))
