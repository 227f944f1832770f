import type { Page } from 'playwright-core'
import type { Test } from 'tap'
import { type launchBrowser, PHONE } from './browser.js'
import { askAs, button } from './game.js'
import type { Site } from './site.js'

export const PROJECTOR = { viewport: { width: 1280, height: 720 } }

export const heading = (page: Page, name: string | RegExp) =>
  page.getByRole('heading', { name, exact: true }).waitFor()

/** By keyboard, as the slip guard would drop a second click so soon at the same place. */
export const push = (page: Page, name: string | RegExp) => button(page, name).last().press('Space')

export async function confirm(page: Page, name: string, answer = name) {
  await push(page, name)
  await page
    .getByRole('dialog')
    .last()
    .getByRole('button', { name: answer, exact: true })
    .last()
    .press('Space')
}

export async function giveName(page: Page, name: string, field = 'Your name') {
  await page.getByRole('textbox', { name: field }).last().fill(name)
  await page.keyboard.press('Enter')
}

/** Each row's name and points. */
export const standings = (page: Page) =>
  page
    .getByRole('list', { name: 'Standings' })
    .getByRole('listitem')
    .evaluateAll((rows) =>
      rows.map((row) =>
        [...row.querySelectorAll('bdi, strong')].map((part) => part.textContent).join(' '),
      ),
    )

export const announcements = (page: Page) => page.getByRole('log').locator('p').allTextContents()

/** How far the page would scroll, across and down. */
export const overflowOf = (page: Page) =>
  page.evaluate(async () => {
    await document.fonts.ready
    const { scrollWidth, scrollHeight } = document.documentElement
    return [scrollWidth - innerWidth, scrollHeight - innerHeight]
  })

export function roomsOn(server: Site, visit: Awaited<ReturnType<typeof launchBrowser>>) {
  /** A room, opened on its host's big screen. With no clock, nothing depends on the machine's speed. */
  return async function host(t: Test, options = '', device: object = PROJECTOR) {
    const screen = await visit(t, `${server.url}/rooms`, device)
    const clock = options.includes('stepSeconds') ? '' : 'stepSeconds: 0'
    const { createRoom } = await askAs(
      screen,
      `mutation { createRoom(options: { ${clock} ${options} }) { room { id code } } }`,
    )
    const { id, code } = createRoom.room
    const url = `${server.url}/room/${id}`
    await screen.goto(`${url}/screen`)

    async function join(
      name: string,
      prepare?: (page: Page) => Promise<unknown>,
      device: object = PHONE,
    ) {
      const page = await visit(t, url, device, prepare)
      await giveName(page, name)
      await button(page, /^\d+ players?$/).waitFor()
      return page
    }
    return { id, code, url, screen, join }
  }
}

export const everywhere = (pages, check) => Promise.all(pages.map(check))
