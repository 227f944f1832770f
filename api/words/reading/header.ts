// What columns are called, and so which row is a header.
import type { Language } from '../../rules/language.js'
import type { Row, Table } from './cells.js'
import { withoutEmphasis } from './clean-text.js'

export const MOST_COLUMNS = 100

export type Role = 'WORD' | 'CLUE' | 'CATEGORY'

/** `Définitions (optional):` is called `definitions`. */
export function nameOf(cell: string): string {
  return cell
    .slice(0, 100)
    .toLowerCase()
    .normalize('NFD')
    .replace(/\([\p{L}\p{M}]*\)|\P{L}/gu, '')
    .replaceAll('ı', 'i')
}

function names(...lists: string[]): string[] {
  return lists.join(' ').split(' ').map(nameOf)
}

const WORD = names('word words ord wort palabra mot parola palavra woord kelime λέξη слово')
// `parole` is a label in an Italian list, and a word in an English one.
const WORDS: Readonly<Record<string, string>> = {
  ...{ de: 'worter', el: 'λεξεις', es: 'palabras', fr: 'mots', it: 'parole', nl: 'woorden' },
  ...{ pt: 'palavras', ru: 'слова', sv: 'glosor', tr: 'kelimeler' },
}
const CLUE = names(
  'clue clues hint hints definition meaning description question',
  'ledtråd hinweis pista indice indizio dica aanwijzing ipucu στοιχείο подсказка',
)
const CATEGORY = names(
  'category categories topic theme kategori kategorie categoría catégorie κατηγορία категория',
)

/** An earlier name wins. Those beyond the lists above are as often entries as labels. */
const NAMES: Readonly<Record<Role, readonly string[]>> = {
  WORD: [
    ...WORD,
    ...Object.values(WORDS),
    ...names(
      'phrase phrases term terms answer answers vocabulary vocab spelling spellings front',
      'begriff begriffe vokabel vokabeln antwort lösung vorderseite término términos respuesta',
      'terme termes réponse recto termine termini risposta termo termos resposta begrip antwoord',
      'glosa svar sözcük sözcükler terim cevap όρος απάντηση термин термины ответ',
    ),
  ],
  CLUE: [
    ...CLUE,
    ...names(
      'definitions meanings descriptions questions translation translations explanation tip back',
      'hinweise tipp tipps bedeutung bedeutungen definitionen übersetzung übersetzungen erklärung',
      'beschreibung frage rückseite pistas definición definiciones significado significados',
      'traducción traducciones pregunta indices signification significations sens traduction',
      'traductions verso indizi definizione definizioni significato significati traduzione',
      'traduzioni domanda dicas definição definições tradução traduções pergunta aanwijzingen',
      'betekenis betekenissen definitie definities omschrijving vertaling vertalingen vraag',
      'ledtrådar betydelse betydelser definitioner förklaring översättning översättningar fråga',
      'ipuçları anlam anlamı anlamlar tanım tanımlar çeviri soru στοιχεία ορισμός ορισμοί σημασία',
      'σημασίες μετάφραση ερώτηση подсказки определение определения значение значения перевод',
      'переводы описание вопрос',
    ),
  ],
  CATEGORY: [
    ...CATEGORY,
    ...names('topics themes kategorien kategorier categorías thema tema κατηγορίες категории тема'),
  ],
}

const CLUE_NAMES = new Set(NAMES.CLUE)

const LANGUAGE_CODES =
  'ar cs cy da de el en es fi fr ga he hi hu it ja ko la nl no pl pt ro ru sv tr uk vi zh'.split(
    ' ',
  )
const languageNames = new Map<Language, Map<string, string>>()

/** The code of the language so called in English, or in the list's language. */
function languageCalled(name: string, language: Language): string | undefined {
  let codes = languageNames.get(language)
  if (!codes) {
    const pairs = ['en', language.code].flatMap((locale) => {
      const display = new Intl.DisplayNames(locale, { type: 'language' })
      return LANGUAGE_CODES.map((code) => [nameOf(display.of(code) ?? code), code] as const)
    })
    languageNames.set(language, (codes = new Map(pairs)))
  }
  return codes.get(name)
}

/** The places of the columns that a header names, from 0. */
export type Places = Readonly<Partial<Record<Role, number>>>

/** A column named after the list's language has the words, and one named after another the clues. */
export function placesIn(header: readonly string[], language: Language): Places {
  const called = header.slice(0, MOST_COLUMNS).map(nameOf)
  const present = new Set(called)
  const codes = called.map((name) => languageCalled(name, language))
  const find = (role: Role): number | undefined => {
    const name = NAMES[role].find((known) => present.has(known))
    return name === undefined ? undefined : called.indexOf(name)
  }

  const languages = [...codes.keys()].filter((at) => codes[at] !== undefined)
  const word = find('WORD') ?? languages.find((at) => codes[at] === language.code) ?? languages[0]
  const translation = languages.find((at) => word !== undefined && codes[at] !== codes[word])
  return { WORD: word, CLUE: find('CLUE') ?? translation, CATEGORY: find('CATEGORY') }
}

/** `Word` itself: unlike `answer`, it is more often a label than an entry. */
export function isWordLabel(cell: string, language: Language): boolean {
  const name = nameOf(cell)
  return WORD.includes(name) || name === WORDS[language.code]
}

export function looksLikeLabel(cell: string): boolean {
  return cell.split(' ', 4).length <= 3 && !/^(?:an?|the|to) /i.test(cell)
}

/**
 * Column names are words too, so `answer,a reply` must stay an entry. A row is `CERTAIN` to be a
 * header wherever it stands, and `LIKELY` to be one if it is the first.
 */
export function headerEvidence(
  row: readonly string[],
  language: Language,
): 'CERTAIN' | 'LIKELY' | undefined {
  const cells = row.slice(0, MOST_COLUMNS).map(withoutEmphasis)
  const hasWordLabel = cells.some((cell) => isWordLabel(cell, language))
  if (countOf(placesIn(cells, language)) > 1) return hasWordLabel ? 'CERTAIN' : 'LIKELY'

  const isClueLabel = (cell: string, at: number): boolean => {
    const name = nameOf(cell)
    if (CLUE.includes(name) || CATEGORY.includes(name)) return true
    return at > 0 && !cells.some((each) => /^\p{Ll}/u.test(each)) && CLUE_NAMES.has(name)
  }
  const hasLabel = hasWordLabel || cells.some(isClueLabel)
  return hasLabel && cells.every(looksLikeLabel) ? 'LIKELY' : undefined
}

export function countOf(places: Places): number {
  return [places.WORD, places.CLUE, places.CATEGORY].filter((at) => at !== undefined).length
}

/** A count, a score, a date or a time. */
export function isNumber(cell: string): boolean {
  return cell.length < 30 && /^[-+]?\d(?:[\d\s.,:/-]*|[\d.]*e[-+]?\d+)%?$/i.test(cell)
}

/** The first row, if it is a header: as the caller says, as the form showed, or by its look. */
export function headerOf(
  rows: readonly Row[],
  table: Table,
  language: Language,
  isHeader?: boolean | null,
): Row | undefined {
  const [first, ...rest] = rows
  if (!first || isHeader === false) return undefined
  if (isHeader === true || first.line === table.headerLine) return first
  if (rest.length === 0 || table.hasTypedClues === true) {
    return rest.length > 0 && countOf(placesIn(first.cells, language)) > 1 ? first : undefined
  }
  // A name that is not known still shows by standing over numbers.
  const namesNumbers = (cell: string, at: number): boolean =>
    /^\p{L}/u.test(cell) && rest.every(({ cells }) => isNumber(cells[at] ?? ''))
  const cells = first.cells.slice(0, MOST_COLUMNS)
  const looksSo = cells.length > 1 && cells.every(looksLikeLabel) && cells.some(namesNumbers)
  return looksSo && rest.length > 1 ? first : undefined
}
