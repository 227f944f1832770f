import type { ListLabel } from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { readBuiltInEntries } from './built-in.js'
import { WordList } from './word-list.js'

export const BUILT_IN_ID = 'builtin'

export async function loadBuiltInList(): Promise<WordList> {
  return new WordList(BUILT_IN_ID, 'Everyday English', languageOf('en'), await readBuiltInEntries())
}

/** The lists installed on this server. */
export class Catalogue {
  /** The default comes first. */
  readonly lists: readonly WordList[]
  readonly defaultList: WordList
  readonly builtIn: WordList

  constructor(own: readonly WordList[], builtIn: WordList) {
    this.lists = [...own, builtIn]
    this.defaultList = own[0] ?? builtIn
    this.builtIn = builtIn
  }

  find(id: string): WordList | undefined {
    return this.lists.find((list) => list.label.id === id)
  }

  /** The list that a game was started on, unless it has since been changed or removed. */
  findUnchanged({ id, fingerprint }: ListLabel): WordList | undefined {
    const list = this.find(id)
    return list?.label.fingerprint === fingerprint ? list : undefined
  }
}
