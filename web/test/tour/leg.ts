// The tour walks through every page in one language, and finds its way by that language's texts.
import type { Page } from 'playwright-core'
import type { readerOf } from '../support/reader.js'

export interface Stop {
  /** It must also fit the screen's height. */
  isPlaying?: boolean
  /** Its game is untouched, so another language brings a word and keys of its own. */
  isUntouched?: boolean
}

export type Leg = (
  page: Page,
  reader: ReturnType<typeof readerOf>,
  look: (name: string, stop?: Stop) => Promise<void>,
) => Promise<void>

export const NAME = 'Zoë'
export const PLAYING = { isPlaying: true }
export const UNTOUCHED = { ...PLAYING, isUntouched: true }

export const go = (page: Page, path: string) => page.goto(new URL(path, page.url()).href)
