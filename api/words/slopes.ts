// How steep the Climb is on each list. docs/performance.md has the method and the figures.
import type { Slope } from '../rules/climb.js'
import type { Catalogue } from './catalogue.js'
import type { WordList } from './word-list.js'

const EVEN: Slope = { bend: 1, evilLength: 8 }

const BUILT_IN: Partial<Record<string, Slope>> = {
  de: { bend: 1, evilLength: 7 },
  el: { bend: 0.7, evilLength: 7 },
  en: { bend: 0.85, evilLength: 8 },
  es: { bend: 0.25, evilLength: 5 },
  fr: { bend: 0.3, evilLength: 6 },
  it: { bend: 0.5, evilLength: 5 },
  nl: { bend: 0.5, evilLength: 6 },
  pt: { bend: 0.35, evilLength: 5 },
  ru: { bend: 1.3, evilLength: 8 },
  sv: { bend: 1, evilLength: 9 },
  tr: EVEN,
}

export function slopeOf(catalogue: Catalogue, list: WordList): Slope {
  return (catalogue.builtIn.includes(list) ? BUILT_IN[list.label.language] : undefined) ?? EVEN
}
