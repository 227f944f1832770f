import { useEventListener, useLocalStorage } from '@vueuse/core'
import { nextTick, watch } from 'vue'
import { addTexts, loadedFeatures, locale, type Texts, type TextTree } from './i18n.js'

// From plugin.ts.
declare const __LANGUAGES__: string[]
declare const __TEXTS_URL__: string

/** The interface's languages, by their codes. */
export const LANGUAGES: readonly string[] = __LANGUAGES__

/** Empty until the player chooses. Every tab hears of a change. */
const chosen = useLocalStorage('hangman.language', '', { writeDefaults: false })

// Streaming software has no settings of ours, so an overlay's address carries the language.
const linked = new URLSearchParams(location.search).get('lang') ?? ''

const preferred = (): string =>
  [chosen.value, linked, ...navigator.languages]
    .map((tag) => tag.toLowerCase().replace(/-.*/, ''))
    .find((language) => LANGUAGES.includes(language)) ?? 'en'

locale.value = preferred()

const features = new Set<keyof Texts>()
let wanted = locale.value

// Not `import()`, whose failures Chromium remembers until the page is reloaded.
async function fetchTexts(language: string, feature: keyof Texts): Promise<void> {
  if (loadedFeatures(language).includes(feature)) return
  const response = await fetch(`${__TEXTS_URL__}/${language}/${feature}.json`)
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}.`, { cause: response })
  addTexts(language, feature, (await response.json()) as TextTree)
}

export function loadTexts(feature: keyof Texts): Promise<void> {
  features.add(feature)
  return fetchTexts(locale.value, feature)
}

/** Changes every text at once, when all have come, unless another language is wanted by then. */
async function show(language: string): Promise<void> {
  wanted = language
  // A page that opens meanwhile adds its feature.
  while (loadedFeatures(language).length < features.size)
    await Promise.all([...features].map((feature) => fetchTexts(language, feature)))
  if (wanted === language) locale.value = language
}

/** After an upgrade this release's texts are gone; loading the page afresh fetches the new ones. */
function isFromOldRelease(error: unknown): true {
  if (error instanceof Error && error.cause instanceof Response && error.cause.status === 404)
    return true
  throw error
}

/** If the texts cannot be fetched, this throws and nothing changes. */
export async function chooseLanguage(language: string): Promise<void> {
  const isGone = await show(language).then(() => false, isFromOldRelease)
  if (wanted !== language) return
  chosen.value = language
  if (isGone) await nextTick(() => location.reload())
}

// A tab that cannot follow keeps its language until it is back online.
const follow = (): void => void show(preferred()).catch(() => undefined)
watch(chosen, follow)
useEventListener(['languagechange', 'online'], follow)

/** A route's page, fetched side by side with the texts of its feature, or of several. */
export const withTexts =
  <Page>(needed: keyof Texts | (keyof Texts)[], loadPage: () => Promise<Page>) =>
  async (): Promise<Page> => {
    const [page] = await Promise.all([loadPage(), ...[needed].flat().map(loadTexts)])
    return page
  }
