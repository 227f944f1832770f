import type { Page } from 'playwright-core'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { giveName, tableOn } from './lists-support.js'
import { launchBrowser, OTHER_HOST } from './support/browser.js'
import { askAs, boardIs, button, figure, key, shows, type } from './support/game.js'

const visit = await launchBrowser()
const server = await startServer(t)
const url = `http://${OTHER_HOST}:${server.port}/lists`

const words = (page: Page) => page.getByRole('textbox', { name: 'Words', exact: true })

async function share(page: Page, text: string) {
  await words(page).fill(text)
  await button(page, 'Create link').click()
}

async function pick(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Pick a file').click()
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer })
}

async function wordsReadBack(page: Page) {
  await button(page, 'Words').first().click()
  const list = page.getByRole('list', { name: 'Words' })
  await list.waitFor()
  return list.getByRole('listitem').allInnerTexts()
}

await t.test('one word is shared with its clue, language and attempts', async (t) => {
  const author = await visit(t, url)
  await author.getByLabel('Language').selectOption('Swedish')
  await author.getByLabel('Attempts').selectOption('4')
  await share(author, 'björn - sover hela vintern')
  await shows(author, '1 word · Swedish · 4 attempts')

  const link = await author.getByRole('textbox', { name: 'Link for players' }).inputValue()
  const friend = await visit(t, link)
  await giveName(friend, 'Ada')
  await shows(friend, 'sover hela vintern')
  await key(friend, 'ö').click()
  await boardIs(friend, '--ö--')
  t.equal(await figure(friend, 'Attempts left'), 4)
})

await t.test('what was skipped is shown with the reason, and can be mended', async (t) => {
  const page = await visit(t, url)
  await share(page, 'cat\nx\nкот\ndog')
  await shows(page, '2 entries were skipped')
  t.same(await tableOn(page), [
    ['Line', 'Entry', 'Why'],
    ['2', 'x', 'fewer than 2 letters'],
    ['3', 'кот', 'a letter outside the alphabet'],
  ])
  await button(page, 'Edit as a new list').click()
  t.equal(await words(page).inputValue(), 'cat\nx\nкот\ndog')

  await share(page, 'cat\nox\ndog')
  await button(page, 'New list').click()
  t.equal(await words(page).inputValue(), '')
  await page.reload()
  t.same(await wordsReadBack(page), ['cat', 'ox', 'dog'], 'the newest list is first')
  t.equal(await page.getByRole('article').count(), 2)
})

await t.test('a refused list says why, and keeps what was typed', async (t) => {
  const page = await visit(t, url)
  await share(page, 'кот')
  t.match(await page.getByRole('alert').innerText(), 'a letter outside the alphabet')
  t.equal(await words(page).inputValue(), 'кот')
})

await t.test('a picked file is read as the server reads one', async (t) => {
  const csv = '\ufeffword,clue\r\ncafé,a place for coffee\r\nnaïve,too trusting\r\n'
  const utf16 = () => Buffer.from(csv, 'utf16le')
  const files = { 'UTF-8': Buffer.from(csv), 'UTF-16LE': utf16(), 'UTF-16BE': utf16().swap16() }
  for (const [encoding, bytes] of Object.entries(files)) {
    const page = await visit(t, url)
    await pick(page, 'week3.csv', bytes)
    await page.getByRole('log').getByText('The file’s words are in the form.').waitFor()
    await button(page, 'Create link').click()
    t.same(await wordsReadBack(page), ['café', 'naïve'], encoding)
  }
})

await t.test('a file never takes typed words away unasked', async (t) => {
  const page = await visit(t, url)
  await words(page).fill('typed')
  await page.evaluate('submits = 0; addEventListener("submit", () => submits++)')
  for (const [name, bytes, cause] of [
    ['latin1.txt', Buffer.from('café', 'latin1'), 'is not UTF-8 text'],
    ['unmarked.txt', Buffer.from('cat', 'utf16le'), 'is not UTF-8 text'],
    ['huge.txt', Buffer.alloc(1024 * 1024 + 1, 'a'), 'is over 1 MB'],
    ['blank.txt', Buffer.from('\n'), 'is empty'],
  ] as const) {
    await pick(page, name, bytes)
    await shows(page, `“${name}” ${cause}`)
  }
  await pick(page, 'good.txt', Buffer.from('picked'))
  await button(page, 'Cancel').click()
  t.equal(await words(page).inputValue(), 'typed')

  await pick(page, 'good.txt', Buffer.from('picked'))
  await button(page, 'Replace').click()
  t.equal(await words(page).inputValue(), 'picked')
  t.equal(await page.evaluate('submits'), 0, 'and answering does not send the form')
})

await t.test('where nobody else can connect, the list can still be played here', async (t) => {
  const page = await visit(t, `${server.url}/lists`)
  await share(page, 'cat')
  await shows(page, 'npx hangman serve --host 0.0.0.0')
  t.equal(await page.getByRole('img', { name: /^QR code/ }).count(), 0)
  await page.getByRole('link', { name: 'Play on this device' }).click()
  await giveName(page, 'Ada')
  await type(page, 'a')
  await boardIs(page, '-a-')
  t.same(await askAs(page, '{ me { name } }'), { me: { name: null } }, 'the author is not renamed')
})

await t.test('deleting a list ends its links, but not a game in progress', async (t) => {
  const author = await visit(t, url)
  await share(author, 'cat\nact')
  const link = await author.getByRole('textbox', { name: 'Link for players' }).inputValue()
  const path = await author.getByRole('link', { name: 'Follow results' }).getAttribute('href')
  const results = await visit(t, server.url + path)
  const player = await visit(t, server.url + new URL(link).pathname)
  await giveName(player, 'Ada')
  await type(player, 't')
  await shows(results, '1 player')

  await button(author, 'Delete').click()
  await author.getByRole('dialog').getByRole('button', { name: 'Delete' }).click()
  await shows(author, 'The list is deleted.')
  t.equal(await author.getByRole('article').count(), 0)
  t.equal(await author.getByRole('img', { name: /^QR code/ }).count(), 0)
  await shows(results, 'These results are gone')
  await shows(await visit(t, link), 'This list is gone')

  await player.reload()
  await boardIs(player, '--t')
  await type(player, 'ca')
  await button(player, 'Next word').click()
  await shows(player, 'This list is gone')
  t.same(await askAs(player, '{ me { totalScore } }'), { me: { totalScore: 1 } })
})
