import type { LocaleMessage } from '@intlify/core-base'
import type { Component } from 'vue'
import { addTexts, locale, type Texts } from './i18n.js'

// The build compiles each file into a script of its own.
const FILES = import.meta.glob<LocaleMessage>('./*/*.json', { import: 'default' })

locale.value =
  navigator.languages
    .map((tag) => tag.replace(/-.*/, ''))
    .find((language) => `./${language}/common.json` in FILES) ?? 'en'

export async function loadTexts(feature: keyof Texts): Promise<void> {
  const language = locale.value
  const load = FILES[`./${language}/${feature}.json`]
  if (!load) throw new Error(`locales/${language} has no ${feature}.json.`)
  addTexts(language, feature, await load())
}

/** A route's page, fetched side by side with its feature's texts. */
export const withTexts =
  (feature: keyof Texts, loadPage: () => Promise<Component>) => async (): Promise<Component> => {
    const [page] = await Promise.all([loadPage(), loadTexts(feature)])
    return page
  }
