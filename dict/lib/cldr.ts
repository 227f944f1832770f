import { packageFile } from './packages.js'

interface CharactersFile {
  main: Record<string, { characters: Record<'exemplarCharacters' | 'auxiliary' | 'index', string> }>
}

/** A language's letters, in lower case. */
export interface Characters {
  readonly own: string[]
  /** Met only in foreign words and names. */
  readonly borrowed: string[]
  /** The headings of a dictionary. */
  readonly index: string[]
  readonly digraphs: string[]
}

const DIGRAPH = /(?<=\{).*?(?=\})/gu

/** The single, plain lower-case letters of a CLDR set such as `[aä b {ij}]`. */
function lettersIn(set: string): string[] {
  const letters: string[] = set.replace(DIGRAPH, '').match(/\p{Ll}/gu) ?? []
  return letters.filter((letter) => letter.normalize('NFKC') === letter)
}

export function charactersOf(code: string): Characters {
  const text = packageFile(`cldr-misc-full/main/${code}/characters.json`)
  const characters = (JSON.parse(text) as CharactersFile).main[code]?.characters
  if (!characters) throw new Error(`CLDR lacks the language ${code}`)
  return {
    own: lettersIn(characters.exemplarCharacters),
    borrowed: lettersIn(characters.auxiliary),
    index: lettersIn(characters.index.toLocaleLowerCase(code)),
    digraphs: characters.exemplarCharacters.match(DIGRAPH) ?? [],
  }
}
