// What columns are called.
import type { Language } from '../../rules/language.js'

export const MOST_COLUMNS = 100

export type Role = 'WORD' | 'CLUE' | 'CATEGORY'

/** `Définitions (optional):` is called `definitions`. */
function nameOf(cell: string): string {
  const lower = cell.slice(0, 100).toLowerCase().replaceAll('ı', 'i')
  return lower.normalize('NFD').replace(/\([\p{L}\p{M}]*\)|\P{L}/gu, '')
}

function names(...lists: string[]): string[] {
  return lists.join(' ').split(' ').map(nameOf)
}

/** `word` itself, which unlike `answer` is more often a label than an entry. */
const WORD_IN: Readonly<Record<string, string>> = {
  ...{ en: 'word words', de: 'wort wörter', el: 'λέξη λέξεις', es: 'palabra palabras' },
  ...{ fr: 'mot mots', it: 'parola parole', nl: 'woord woorden', pt: 'palavra palavras' },
  ...{ ru: 'слово слова', sv: 'ord glosor', tr: 'kelime kelimeler', da: 'ord', no: 'ord' },
}

/** An earlier name wins. */
const NAMES: Readonly<Record<Role | 'SPARE', readonly string[]>> = {
  WORD: names(
    ...Object.values(WORD_IN),
    'phrase phrases term terms answer answers vocabulary vocab spelling spellings front',
    'begriff begriffe vokabel vokabeln antwort lösung vorderseite término términos respuesta',
    'terme termes réponse recto termine termini risposta termo termos resposta begrip antwoord',
    'glosa svar sözcük sözcükler terim cevap όρος απάντηση термин термины ответ',
  ),
  CLUE: names(
    'clue clues hint hints definition meaning description question',
    'ledtråd hinweis pista indice indizio dica aanwijzing ipucu στοιχείο подсказка',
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
  CATEGORY: names(
    'category categories topic theme kategori kategorie categoría catégorie κατηγορία категория',
    'topics themes kategorien kategorier categorías thema tema κατηγορίες категории тема',
  ),
  SPARE: names('id example examples sentence notes level pos partofspeech pronunciation tags'),
}

const LANGUAGES = names(
  'ar cs cy da de el en es fi fr ga he hi hu it ja ko la nl no pl pt ro ru sv tr uk vi zh',
)
const languageNames = new Map<Language, Map<string, string>>()

/** The code of the language so called in any language that headers are understood in. */
function languageCalled(name: string, language: Language, areCodes: boolean): string | undefined {
  const known = [...LANGUAGES, language.code]
  if (areCodes && known.includes(name)) return name
  let codes = languageNames.get(language)
  if (!codes) {
    const pairs = [...Object.keys(WORD_IN), language.code].flatMap((locale) => {
      const display = new Intl.DisplayNames(locale, { type: 'language' })
      return known.map((code) => [nameOf(display.of(code) ?? code), code] as const)
    })
    languageNames.set(language, (codes = new Map(pairs)))
  }
  return codes.get(name)
}

/** Each column's role by its name. The list's language has the words, and another the clues. */
export function rolesIn(header: readonly string[], language: Language): (string | undefined)[] {
  const called = header.slice(0, MOST_COLUMNS).map(nameOf)
  // `it` and `no` are words too, so codes name columns only beside the list's own.
  const areCodes = called.includes(language.code)
  const codes =
    called.length > 1 ? called.map((name) => languageCalled(name, language, areCodes)) : []
  const roles: (string | undefined)[] = []
  const give = (role: string, at: number): void => {
    if (at >= 0 && !roles.includes(role)) roles[at] ??= role
  }
  // `English,Englisch` is a word with its translation.
  if (codes[0] && codes[0] === codes[1]) return roles
  for (const [role, known] of Object.entries(NAMES)) {
    for (const name of known) give(role, called.indexOf(name))
  }
  give('WORD', codes.indexOf(language.code))
  for (const role of ['WORD', 'CLUE']) codes.forEach((code, at) => give(role, code ? at : -1))
  return roles
}

export function isWordLabel(cell: string, { code }: Language): boolean {
  return names(`word words ${WORD_IN[code] ?? 'word'}`).includes(nameOf(cell)) && !/\d/.test(cell)
}
