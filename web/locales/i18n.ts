// The engine of vue-i18n, whose own wrapper would keep every unused part of Vue in the bundle.
import {
  compile,
  createCoreContext,
  type LocaleMessage,
  type PluralizationRule,
  registerMessageCompiler,
  resolveValue,
  translate,
} from '@intlify/core-base'
import { computed, ref } from 'vue'

/** English is the model: another language has the same files, keys and placeholders. */
export interface Texts {
  account: typeof import('./en/account.json')
  authoring: typeof import('./en/authoring.json')
  common: typeof import('./en/common.json')
  game: typeof import('./en/game.json')
  help: typeof import('./en/help.json')
  lists: typeof import('./en/lists.json')
  watch: typeof import('./en/watch.json')
}

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`
}[keyof Tree & string]

export type TextKey = Paths<Texts>

/** What fills a text's placeholders. `count` also picks the plural form. */
export type Values = Readonly<Record<string, string | number>>

const PLURAL_ORDER = ['zero', 'one', 'two', 'few', 'many', 'other'] as const

/** A text gives its language's forms in CLDR's order; the last one stands for any that it omits. */
function pluralRuleOf(language: string): PluralizationRule {
  const rules = new Intl.PluralRules(language)
  const { pluralCategories } = rules.resolvedOptions()
  const forms = PLURAL_ORDER.filter((form) => pluralCategories.includes(form))
  return (count, given) => Math.min(forms.indexOf(rules.select(count)), given - 1)
}

// In the browser it only turns what the build compiled into functions.
registerMessageCompiler(compile)

const messages: Record<string, LocaleMessage> = {}
const pluralRules: Record<string, PluralizationRule> = {}
const context = createCoreContext({
  messages,
  pluralRules,
  fallbackLocale: false,

  messageResolver: resolveValue,
})

/** The interface's language, which is the name of a folder here. */
export const locale = ref('en')

export function addTexts(language: string, feature: string, texts: LocaleMessage): void {
  pluralRules[language] ??= pluralRuleOf(language)
  messages[language] = { ...messages[language], [feature]: texts }
}

export const loadedFeatures = (): string[] => Object.keys(messages[locale.value] ?? {})

/** For a key that is built from what the server sent. */
export const hasText = (key: string): key is TextKey =>
  resolveValue(messages[locale.value], key) !== null

export function t(key: TextKey, values: Values = {}): string {
  const written = Object.entries(values).map(([name, value]): [string, string] => [
    name,
    typeof value === 'number' ? formatNumber(value) : value,
  ])
  const plural = typeof values.count === 'number' ? values.count : 1
  return String(
    translate(context, key, Object.fromEntries(written), { locale: locale.value, plural }),
  )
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

export const formatDay = (moment: string): string =>
  new Date(moment).toLocaleDateString(formatLocale(), { day: 'numeric', month: 'short' })

export const languageName = (code: string): string =>
  new Intl.DisplayNames(formatLocale(), { type: 'language' }).of(code) ?? code

/** By the rules of the text's own language: in Turkish, `i` becomes `İ`. */
export const capitalise = (text: string, language = locale.value): string =>
  text.replace(/^./u, (first) => first.toLocaleUpperCase(language))
