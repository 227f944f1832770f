import type { Page } from 'playwright-core'
import { until } from '../../../api/test/support/until.js'

export const WITH_WORKER = { serviceWorkers: 'allow' } as const

export const storedPaths = (page: Page) =>
  page.evaluate(async () => {
    const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)))
    const requests = await Promise.all(all.map((cache) => cache.keys()))
    return requests.flat().map(({ url }) => new URL(url).pathname.slice(1))
  })

/** Waits until the worker for this language is in charge. */
export const storedIn = (page: Page, language: string) =>
  until(() =>
    page.evaluate((language) => {
      const worker = navigator.serviceWorker.controller
      return worker?.state === 'activated' && worker.scriptURL.endsWith(`=${language}`)
    }, language),
  )

/** So that only what the worker stored is left. */
export async function clearHttpCache(page: Page) {
  const session = await page.context().newCDPSession(page)
  await session.send('Network.clearBrowserCache')
}

export const languageSwitch = (page: Page) => page.locator('select:has(option[lang])')
