import type { Page } from 'playwright-core'
import t from 'tap'
import writeWorkbook from 'write-excel-file/node'
import { LANGUAGES } from '../../api/rules/language.js'
import { manyWords } from '../../api/test/reading/support.js'
import { post } from '../../api/test/support/client.js'
import {
  field,
  linkOn,
  rowsOn,
  rowsReadBack,
  share,
  storedWords,
  words,
} from './authoring-support.js'
import { giveName, scrollsSideways, tableOn } from './lists-support.js'
import { launchBrowser, OTHER_HOST, PHONE } from './support/browser.js'
import { askAs, boardIs, button, figure, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)
const url = `http://${OTHER_HOST}:${server.port}/lists`
// `askAs` asks from outside the browser, where the other host has no address.
const localUrl = `${server.url}/lists`

async function pick(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent('filechooser')
  await button(page, 'Pick a file').click()
  await (await chooser).setFiles({ name, mimeType: 'text/plain', buffer })
}

await t.test('one word is taken as typed, and can be hidden', async (t) => {
  const author = await visit(t, url)
  await author.getByLabel('One word').check()
  await author.getByLabel('Language').selectOption('Swedish')
  await author.getByLabel('Attempts').selectOption('4')
  await author.getByLabel('Clue').fill('sover hela vintern')
  const word = author.getByLabel('Word or phrase')
  await word.fill('кот')
  await shows(author, 'Cannot be played: a letter outside the alphabet.')

  await author.getByLabel('Hide it').check()
  await word.fill('björn - mor')
  t.equal(await word.evaluate((input) => getComputedStyle(input).webkitTextSecurity), 'disc')
  t.notMatch(await author.evaluate('JSON.stringify([sessionStorage, localStorage])'), 'björn')
  await button(author, 'Create link').click()
  await shows(author, '1 word · Swedish · 4 attempts')
  t.notMatch(await author.locator('body').innerText(), 'björn')

  await author.goto(await linkOn(author))
  await giveName(author, 'Ada')
  await shows(author, 'sover hela vintern')
  await type(author, 'm')
  await author.getByRole('img', { name: /^The word.*hyphen, space, m,/i }).waitFor()
  t.equal(await figure(author, 'Attempts left'), 4)
})

await t.test(
  'the form offers every alphabet, and shares what it showed, as corrected',
  async (t) => {
    const page = await visit(t, url)
    t.equal(await page.getByLabel('Language').inputValue(), 'en')
    const names = await page.getByLabel('Language').getByRole('option').allInnerTexts()
    t.equal(names.length, LANGUAGES.length)
    t.same(names, names.toSorted())
    t.same(names.slice(0, 2), ['Afrikaans', 'Albanian'])

    await words(page).fill('cat\nisland - land with water all around\nx\nrecieve\ndog\ncat')
    await shows(page, '4 words to play')
    await shows(page, 'A repeated word is played once, first “cat” on line 6.')
    t.same(await tableOn(page), [
      ['Line', 'Entry', 'Why'],
      ['3', 'x', 'fewer than 2 letters Put back'],
    ])
    await button(page, 'Drop “dog”').click()
    await field(page, 'Word 3').fill('Cat')
    await button(page, 'Create link').click()
    await shows(page, '1 word cannot be played')
    await shows(page, 'a word that is already on the list')

    await field(page, 'Word 3').fill('receive')
    await field(page, 'Clue 3').fill('get, "take" - accept')
    await words(page).press('Control+End')
    await words(page).pressSequentially('\nowl')
    await shows(page, '4 words to play')
    const shown = await rowsOn(page)
    t.same(shown, [
      ['cat', ''],
      ['island', 'land with water all around'],
      ['receive', 'get, "take" - accept'],
      ['owl', ''],
    ])
    await button(page, 'Create link').click()
    await linkOn(page)
    await shows(page, '1 entry skipped')
    t.same(await rowsReadBack(page), shown)
  },
)

await t.test('a new text starts without the columns and corrections of the last', async (t) => {
  const page = await visit(t, url)
  await words(page).fill('cat,chat,Katze\ndog,chien,Hund')
  await shows(page, 'Line 1 can be read in two ways')
  await page.getByLabel('Column of words').selectOption('2: chat, chien')
  await page.getByLabel('Column of clues').selectOption('3: Katze, Hund')
  await shows(page, 'Column 1 (“cat”) is left out.')
  t.same(await rowsOn(page), [
    ['chat', 'Katze'],
    ['chien', 'Hund'],
  ])
  await page.getByLabel('The first row names the columns').check()
  await shows(page, '1 word to play')

  await words(page).fill('hen\nowl\nfox')
  await shows(page, '3 words to play')
  await button(page, 'Drop “owl”').click()
  await words(page).fill('')
  await words(page).fill('owl\ncat\ndog\npig')
  await shows(page, '4 words to play')

  await t.test('one with nothing to play says why, and is kept', async (t) => {
    await share(page, 'кот')
    t.match(await page.getByRole('alert').innerText(), 'no word that can be played')
    await shows(page, 'a letter outside the alphabet')
    t.equal(await words(page).inputValue(), 'кот')
  })
})

await t.test('a text that the server failed to read is read again when it is sent', async (t) => {
  const page = await visit(t, url)
  await words(page).waitFor()
  const errors = [{ message: 'Failed.', extensions: { code: 'INTERNAL' } }]
  await page.route('**/graphql', (route) => route.fulfill({ json: { errors } }), { times: 1 })
  await words(page).fill('cat')
  await page.locator('form').getByRole('status').waitFor()
  await button(page, 'Create link').click()
  t.match(await linkOn(page), '/list/')
})

await t.test('a draft stays with its tab and its author until it is shared', async (t) => {
  const page = await visit(t, url)
  await share(page, 'first')
  await page.getByRole('link', { name: 'New list' }).click()
  t.equal(await words(page).inputValue(), '')

  await words(page).fill('cat\ndog')
  await field(page, 'Clue 2').fill('barks')
  await page.getByLabel('List name').fill('Pets')
  await page.getByRole('link', { name: 'Help' }).click()
  await shows(page, 'For programmers')
  await page.goBack()
  await shows(page, '2 words to play')
  await page.reload()
  await shows(page, '2 words to play')
  t.same((await rowsOn(page))[1], ['dog', 'barks'])
  t.equal(await page.getByLabel('List name').inputValue(), 'Pets')

  const otherTab = await page.context().newPage()
  await otherTab.goto(url)
  t.equal(await words(otherTab).inputValue(), '', 'another tab has none of it')
  await page.context().clearCookies()
  await page.reload()
  await button(page, 'Go on as a new player').click()
  t.equal(await words(page).inputValue(), '', 'nor has someone else in this one')
})

await t.test('a link whose answer is lost is made once', async (t) => {
  const page = await visit(t, localUrl)
  let sent = 0
  await page.route('**/graphql', async (route) => {
    const isCreation = route.request().postData()?.includes('createSharedList')
    if (!isCreation || ++sent > 1) return route.continue()
    const cookie = (await route.request().allHeaders()).cookie
    const { query, variables } = route.request().postDataJSON()
    t.ok((await post(server.url, query, variables, { cookie })).data, 'the first arrives')
    await route.abort()
  })
  await share(page, 'cat')
  await linkOn(page)
  t.equal(sent, 2)
  t.same(await storedWords(page), [['cat']])

  await t.test('where nobody else can connect, the list can still be played here', async (t) => {
    await shows(page, 'npx hangman serve --host 0.0.0.0')
    t.equal(await page.getByRole('img', { name: /^QR code/ }).count(), 0)
    const { href } = await page
      .getByRole('link', { name: 'Play on this device' })
      .evaluate((link) => ({ href: link.href }))
    t.equal(await linkOn(page), href)
    await page.goto(href)
    await giveName(page, 'Ada')
    await type(page, 'a')
    await boardIs(page, '-a-')
    t.same(
      await askAs(page, '{ me { name } }'),
      { me: { name: null } },
      'the author is not renamed',
    )
  })
})

await t.test('a workbook of 1,000 rows is read, searched and shared', async (t) => {
  const scripts: string[] = []
  const page = await visit(t, localUrl, PHONE, async (page) =>
    page.on('request', (request) => scripts.push(request.url())),
  )
  const isLoaded = () => scripts.some((script) => script.includes('/workbook-'))
  await pick(page, 'old.txt', Buffer.from('\n'))
  await shows(page, 'is empty')
  t.equal(isLoaded(), false, 'its library waits until it is needed')
  await pick(page, 'broken.xlsx', Buffer.from('PK\x03\x04cat'))
  await shows(page, '“broken.xlsx” is damaged')
  t.equal(isLoaded(), true)

  // Clues this long make a part that is too large for the library to inflate without a worker.
  const rows = manyWords(1000).map((word) => [word, `${word} ${'é'.repeat(280)}`])
  const sheets = [
    { sheet: 'Week 3', data: [['Word', 'Clue'], ...rows] },
    { sheet: 'Week 4', data: [['later']] },
  ]
  await pick(page, 'any-name.txt', await writeWorkbook(sheets).toBuffer())
  await shows(page, 'Only the first sheet is read. Left out: Week 4.')
  await shows(page, '1,000 words to play')
  await button(page, 'Next').click()
  t.same(await rowsOn(page), rows.slice(20, 40))
  t.equal(await scrollsSideways(page), false)

  await page.getByLabel('Find a word or clue').fill(rows[999][0])
  await field(page, 'Word 1,000').fill('last')
  await button(page, 'Create link').click()
  await linkOn(page)
  t.same(await storedWords(page), [[...manyWords(999), 'last']])
})

await t.test('a file never takes typed words away unasked', async (t) => {
  const page = await visit(t, url)
  await words(page).fill('typed')
  await page.evaluate('submits = 0; addEventListener("submit", () => submits++)')
  for (const [name, bytes, cause] of [
    ['latin1.txt', Buffer.from('café', 'latin1'), 'is not UTF-8 text'],
    ['unmarked.txt', Buffer.from('cat', 'utf16le'), 'is not UTF-8 text'],
    ['old.xls', Buffer.from('d0cf11e0', 'hex'), 'is in the .xls format'],
    ['huge.txt', Buffer.alloc(1024 * 1024 + 1, 'a'), 'is too large'],
    ['blank.txt', Buffer.from('\n'), 'is empty'],
  ] as const) {
    await pick(page, name, bytes)
    await shows(page, `“${name}” ${cause}`)
  }
  await pick(page, 'good.txt', Buffer.from('picked'))
  await button(page, 'Cancel').click()
  t.equal(await words(page).inputValue(), 'typed')

  const csv = '\ufeffword,clue\r\ncafé,a place for coffee\r\nnaïve,too trusting\r\n'
  await pick(page, 'week3.csv', Buffer.from(csv, 'utf16le').swap16())
  await button(page, 'Replace').click()
  await page.getByRole('log').getByText('The file’s words are in the form.').waitFor()
  t.equal(await page.evaluate('submits'), 0, 'and answering does not send the form')
  await button(page, 'Create link').click()
  t.same(
    (await rowsReadBack(page)).map(([word]) => word),
    ['café', 'naïve'],
    'the file is read as the server reads one',
  )
})

await t.test('deleting a list ends its links, but not a game in progress', async (t) => {
  const author = await visit(t, url)
  await share(author, 'cat\nact')
  const link = await linkOn(author)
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
  await results.goto(link)
  await shows(results, 'This list is gone')

  await player.reload()
  await boardIs(player, '--t')
  await type(player, 'ca')
  await button(player, 'Next word').click()
  await shows(player, 'This list is gone')
  t.same(await askAs(player, '{ me { totalScore } myGuests { name } }'), {
    me: { totalScore: 0 },
    myGuests: [],
  })
})
