const WORD = 'word words ord wort palabra mot parola palavra woord kelime λέξη слово'.split(' ')

/** What a column may be called, in the languages that can be played. An earlier name wins. */
const NAMES = {
  word: [...WORD, 'phrase', 'term', 'answer'],
  clue: [
    ...'clue clues hint hints definition meaning description question'.split(' '),
    ...'ledtråd hinweis pista indice indizio dica aanwijzing ipucu στοιχείο подсказка'.split(' '),
  ],
  category: [
    ...'category categories topic theme'.split(' '),
    ...'kategori kategorie categoría catégorie categoria categorie κατηγορία категория'.split(' '),
  ],
}

/** The places of the columns; -1 for one that is not there. */
export type Columns = Readonly<Record<keyof typeof NAMES, number>>

/** `Clue (optional):` is called `clue`. */
export function nameOf(cell: string): string {
  return cell
    .slice(0, 100)
    .normalize('NFC')
    .toLowerCase()
    .replace(/\(\p{L}*\)|\P{L}/gu, '')
}

export function columnsIn(cells: readonly string[]): Columns {
  const names = cells.map(nameOf)
  const find = (known: readonly string[]): number =>
    known.map((name) => names.indexOf(name)).find((at) => at >= 0) ?? -1
  return { word: find(NAMES.word), clue: find(NAMES.clue), category: find(NAMES.category) }
}

/** `Word` itself, in any language: unlike `answer`, it is more often a label than an entry. */
export function isWordLabel(cell: string): boolean {
  return WORD.includes(nameOf(cell))
}
