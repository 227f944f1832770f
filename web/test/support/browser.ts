import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import type { Test } from 'tap'
import { fileNeeds } from '../../../api/test/support/needs.js'
import { shared } from '../../../api/test/support/shared.js'

/** Leads to this computer, but the browser treats it as any other plain HTTP site. */
export const OTHER_HOST = 'classroom.test'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }
export const LAPTOP = { viewport: { width: 1280, height: 800 } }

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const MISSING =
  'Chromium was not found: install it (on Debian, apt install chromium chromium-headless-shell) or set HANGMAN_CHROMIUM to its path'

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return onPath.find((path) => existsSync(path))
}

export const findChromium = () => process.env.HANGMAN_CHROMIUM || findProgram(...NAMES)

const ARGS = [
  '--disable-gpu',
  '--disable-quic',
  // Or the shell rounds each letter's width, and lines break where the whole browser's do not.
  '--font-render-hinting=none',
  '--no-proxy-server',
  `--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
]

// The shell is Chromium without its windows, and opens a page for a quarter of the work.
const executablePath =
  process.env.HANGMAN_CHROMIUM ||
  findProgram('chromium-headless-shell', 'chrome-headless-shell', ...NAMES)

const sharedBrowser = shared(
  () => chromium.launch({ executablePath, args: ARGS }),
  (browser) => browser.close(),
)

/** Gives a way into the Chromium that test files share. With none, the file is skipped or fails. */
export async function launchBrowser() {
  fileNeeds(executablePath !== undefined, MISSING)
  const browser = await sharedBrowser()

  /** Opens an address as a new visitor, with no cookies. */
  return async function visit(
    t: Test,
    url: string,
    options: BrowserContextOptions = {},
    prepare?: (page: Page) => Promise<unknown>,
  ) {
    const context = await browser.newContext({
      ...LAPTOP,
      reducedMotion: 'reduce',
      // Their requests would get past `page.route`, and be counted with the page's.
      serviceWorkers: 'block',
      ...options,
    })
    context.setDefaultTimeout(60_000)
    t.teardown(() => context.close())
    const page = await context.newPage()
    await prepare?.(page)
    await page.goto(url)
    return page
  }
}

export const fromElsewhere = (url: string) => url.replace('127.0.0.1', OTHER_HOST)
