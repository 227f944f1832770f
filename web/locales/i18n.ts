import { computed, ref } from 'vue'

/** English is the model: another language has the same files, keys and placeholders. */
export interface Texts {
  account: typeof import('./en/account.json')
  authoring: typeof import('./en/authoring.json')
  classes: typeof import('./en/classes.json')
  climb: typeof import('./en/climb.json')
  common: typeof import('./en/common.json')
  daily: typeof import('./en/daily.json')
  game: typeof import('./en/game.json')
  help: typeof import('./en/help.json')
  lists: typeof import('./en/lists.json')
  practice: typeof import('./en/practice.json')
  pupil: typeof import('./en/pupil.json')
  rooms: typeof import('./en/rooms.json')
  watch: typeof import('./en/watch.json')
}

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]

export type TextKey = Paths<Texts>

/** What fills a text's placeholders. `count` also picks the plural form. */
export type Values = Readonly<Record<string, string | number>>

/** A feature's file: texts, and groups of them. */
export interface TextTree {
  readonly [name: string]: string | TextTree
}

/** The interface's language, which is the name of a folder here. */
export const locale = ref('en')

const catalogues: Record<string, Record<string, TextTree>> = {}

export function addTexts(language: string, feature: string, texts: TextTree): void {
  catalogues[language] = { ...catalogues[language], [feature]: texts }
}

export const loadedFeatures = (language = locale.value): string[] =>
  Object.keys(catalogues[language] ?? {})

function find(key: string): string | undefined {
  let found: TextTree | string | undefined = catalogues[locale.value]
  for (const name of key.split('.')) found = typeof found === 'object' ? found[name] : undefined
  return typeof found === 'string' ? found : undefined
}

/** For a key that is built from what the server sent. */
export const hasText = (key: string): key is TextKey => find(key) !== undefined

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

const pluralRules = computed(() => new Intl.PluralRules(locale.value))

/** A text gives its language's forms in CLDR's order; the last one stands for any that it omits. */
function formOf(text: string, count: number): string {
  const forms = text.split(' | ')
  const { pluralCategories } = pluralRules.value.resolvedOptions()
  const order = PLURAL_ORDER.filter((form) => pluralCategories.includes(form))
  return forms[order.indexOf(pluralRules.value.select(count))] ?? forms.at(-1) ?? text
}

export function t(key: TextKey, values: Values = {}): string {
  const text = find(key) ?? key
  const form = text.includes(' | ') ? formOf(text, Number(values.count ?? 1)) : text
  return form.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = values[name] ?? ''
    return typeof value === 'number' ? formatNumber(value) : value
  })
}

/** The locale for `Intl`, which may name a region: British English writes `25 Dec`. */
const formatLocale = (): string => t('common.formats')

const numberFormat = computed(() => new Intl.NumberFormat(formatLocale()))

export const formatNumber = (number: number): string => numberFormat.value.format(number)

/** With a real minus sign, which screen readers do not skip as they may a hyphen. */
export const formatSigned = (number: number): string => formatNumber(number).replace('-', '−')

/** A chance from 0 to 1. Rounding never makes the merely unlikely impossible, or the likely certain. */
export function formatChance(chance: number): string {
  const shown = chance > 0 && chance < 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance
  return shown.toLocaleString(formatLocale(), { style: 'percent' })
}

export const formatDay = (moment: string, more?: Intl.DateTimeFormatOptions): string =>
  new Date(moment).toLocaleDateString(formatLocale(), { day: 'numeric', month: 'short', ...more })

/** As it stands within a sentence, where many languages write it in lower case. */
export const languageName = (code: string, inLanguage = formatLocale()): string =>
  new Intl.DisplayNames(inLanguage, { type: 'language' }).of(code) ?? code

/** By the rules of the text's own language: Turkish `i` becomes `İ`, and Dutch `ij` becomes `IJ`. */
export const capitalise = (text: string, language = locale.value): string =>
  text.replace(language === 'nl' ? /^(ij|.)/u : /^./u, (first) =>
    // Greek drops its accents in a word of capitals, but not from a first letter.
    language === 'el' ? first.toUpperCase() : first.toLocaleUpperCase(language),
  )
