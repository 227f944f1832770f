import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { type BrowserContextOptions, chromium, type Page } from 'playwright-core'
import tap, { type Test } from 'tap'

/** Leads to this computer, but the browser treats it as any other plain HTTP site. */
export const OTHER_HOST = 'classroom.test'

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true }
export const LAPTOP = { viewport: { width: 1280, height: 800 } }

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']
const MISSING =
  'Chromium was not found: install it (on Debian, apt install chromium) or set HANGMAN_CHROMIUM to its path'

/** The path of the first of these programs that is installed. */
export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)))
  return onPath.find((path) => existsSync(path))
}

export const findChromium = () => process.env.HANGMAN_CHROMIUM || findProgram(...NAMES)

/** Starts Chromium for a test file. Where there is none the file is skipped, or fails in CI. */
export async function launchBrowser() {
  const executablePath = findChromium()
  if (!executablePath) {
    if (process.env.CI === 'true') throw new Error(MISSING)
    tap.plan(0, MISSING)
    process.exit(0)
  }

  const browser = await chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-proxy-server',
      `--host-resolver-rules=MAP ${OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost`,
    ],
  })
  tap.teardown(() => browser.close())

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
