import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { confirm, createToken, openSettings, saveName, shareLive } from './support/account.js'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import { boardIs, button, goTo, ready, shows, type } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t, {
  lists: { 'one.txt': 'programming' },
  flags: ['--log-level', 'debug'],
})
const url = `http://${OTHER_HOST}:${server.port}`

const nameOf = (token: string) =>
  server
    .client(token)
    .me()
    .then(
      ({ name }) => name,
      ({ code }) => code,
    )

await t.test('a bot’s token works until everywhere else is signed out', async (t) => {
  const page = await visit(t, `${url}/settings`)
  await saveName(page, 'Grace')
  const token = await createToken(page)
  t.equal(await nameOf(token), 'Grace')
  await confirm(page, 'Sign out everywhere else')
  await shows(page, 'Every other device and bot is signed out.')
  t.equal(await nameOf(token), 'UNAUTHENTICATED')
  await page.reload()
  t.equal(await page.getByLabel('Your name').inputValue(), 'Grace')
})

for (const [action, message, nameAfter] of [
  ['Sign out here', 'You are signed out.', 'Grace'],
  ['Delete my data', 'Your data is deleted.', 'UNAUTHENTICATED'],
] as const) {
  await t.test(`"${action}" starts this browser afresh`, async (t) => {
    const page = await visit(t, url)
    await type(page, 'g')
    await openSettings(page)
    await saveName(page, 'Grace')
    const token = await createToken(page)
    const keyboardOrder = page.getByRole('radio', { name: 'As on a keyboard' })
    await keyboardOrder.check()
    await confirm(page, action)
    await shows(page, message)
    t.equal(await nameOf(token), nameAfter)
    await page.reload()
    t.ok(await keyboardOrder.isChecked(), 'but keeps the device’s settings')
    await goTo(page, 'Play')
    await boardIs(page, '-----------')
  })
}

await t.test(
  'a name can be removed, and one that would be hidden is not called saved',
  async (t) => {
    const page = await visit(t, url)
    await type(page, 'g')
    const watchPath = await (await shareLive(page)).getAttribute('href')
    await saveName(page, 'Grace')
    const watcher = await visit(t, url + watchPath)
    await shows(watcher, 'Watching Grace')

    const field = page.getByLabel('Your name')
    await field.fill('shit')
    await button(page, 'Save').click()
    await shows(page, 'That name cannot be shown to others.')
    t.equal(await field.inputValue(), 'shit', 'what was typed stays')

    await field.fill('')
    await button(page, 'Save').click()
    await shows(page, 'Name removed.')
    await t.resolves(shows(watcher, 'Watching a player'))
  },
)

await t.test('a sign-in link has its warning where there is no QR code', async (t) => {
  const page = await visit(t, `${server.url}/settings`)
  await button(page, 'Show link and QR code').click()
  await shows(page, 'Only this computer can open this link.')
  t.ok(await page.getByText('Whoever opens this link plays as you').isVisible())
})

await t.test('the theme follows the system until it is switched, and is remembered', async (t) => {
  const page = await visit(t, `${url}/help`, { colorScheme: 'dark' })
  const themeIs = (theme: string) => page.locator(`html[data-theme=${theme}]`).waitFor()
  await themeIs('dark')
  await page.emulateMedia({ colorScheme: 'light' })
  await themeIs('light')
  await button(page, 'Switch to the dark theme').click()
  await page.route('**/assets/*.js', (route) => route.abort())
  await page.reload()
  t.equal(
    await page.locator('html').getAttribute('data-theme'),
    'dark',
    'before the app has loaded',
  )
})

await t.test('the snowman replaces the gallows', async (t) => {
  const page = await visit(t, `${url}/settings`)
  await page.getByRole('radio', { name: 'Snowman' }).check()
  await page.goto(url)
  await ready(page)
  t.equal(await page.getByRole('img', { name: /^The snowman: 0 of/ }).count(), 1)
})

await t.test('a notice leaves the screen in time, under reduced motion too', async (t) => {
  const page = await visit(t, `${url}/settings`, { reducedMotion: 'reduce' })
  await saveName(page, 'Ada')
  const opacityInTheEnd = await page.locator('.toast').evaluate((toast) => {
    for (const animation of toast.getAnimations()) animation.finish()
    return getComputedStyle(toast).opacity
  })
  t.equal(opacityInTheEnd, '0')
})
