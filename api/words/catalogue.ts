import type { ListLabel } from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { readEntries, readIndex, readObscurity, type BuiltPart } from './built-in.js'
import { WordList } from './word-list.js'

/** The English list's. */
export const BUILT_IN_ID = 'builtin'

/** An operator's list is named after its file, so it can never have an id with a slash. */
const builtInIdOf = (language: string): string =>
  language === 'en' ? BUILT_IN_ID : `${BUILT_IN_ID}/${language}`

/** One for each language in dict/, English first. None has read its words yet. */
export function builtInLists(): WordList[] {
  return readIndex().map(({ language, name, main, separate }) => {
    const listOf = (part: BuiltPart, parts: readonly WordList[]): WordList =>
      new WordList(builtInIdOf(language), name, languageOf(language), {
        summary: part,
        readEntries: () => readEntries(part.folder),
        readObscurity: () => readObscurity(part.folder),
        separate: parts,
      })
    return listOf(
      main,
      separate.map((part) => listOf(part, [])),
    )
  })
}

/** The lists installed on this server. */
export class Catalogue {
  /** The default comes first. */
  readonly lists: readonly WordList[]
  readonly defaultList: WordList
  readonly builtIn: readonly WordList[]

  constructor(own: readonly WordList[], builtIn: readonly WordList[] = builtInLists()) {
    this.lists = [...own, ...builtIn]
    this.builtIn = builtIn
    const [first] = this.lists
    if (!first) throw new RangeError('A catalogue needs a list')
    this.defaultList = first
    // These may be large enough to hold up play. The other languages wait for their first game.
    for (const list of [...own, ...builtIn.slice(0, 1)]) list.load()
  }

  find(id: string): WordList | undefined {
    return this.lists.find((list) => list.label.id === id)
  }

  /** For an id that is known to be installed. Null is the default list. */
  get(id: string | null): WordList {
    const list = id === null ? this.defaultList : this.find(id)
    if (!list) throw new RangeError('That list is not installed')
    return list
  }

  findBuiltIn(id: string): WordList | undefined {
    return this.builtIn.find((list) => list.label.id === id)
  }

  /** The words that a game was started on, unless they have since been changed or removed. */
  findUnchanged({ id, fingerprint }: ListLabel): WordList | undefined {
    return this.find(id)?.partWith(fingerprint)
  }
}
