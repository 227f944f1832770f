import t from 'tap'
import { change, createClass } from '../../api/test/support/classes.js'
import { finishList, giveName, shareList, signInAs, tableOn, wordOnBoard } from './lists-support.js'
import { launchBrowser } from './support/browser.js'
import { askAs, button, ready, result, shows, type } from './support/game.js'
import { startSite } from './support/site.js'

const visit = await launchBrowser()
const server = await startSite(t)

const guestsIn = async (page) => (await askAs(page, '{ myGuests { id name } }')).myGuests

async function asAuthor({ author, id }, page, name: string, more = '') {
  const [guest] = await guestsIn(page)
  await author.ask(
    `mutation { ${name}(wordListId: "${id}", playerId: "${guest.id}" ${more}) { __typename } }`,
  )
}

await t.test('a guest outlasts the browser’s storage, and goes with its data', async (t) => {
  const list = await shareList(server)
  const page = await visit(t, list.playUrl)
  await giveName(page, 'Zelda')
  await finishList(page)
  await page.evaluate(() => [localStorage, sessionStorage].forEach((storage) => storage.clear()))
  await page.reload()
  await button(page, 'Continue as Zelda (3 words done)').click()
  await button(page, 'Next player').waitFor()
  t.equal((await tableOn(page)).length, 4, 'her own phone shows her words')
  t.notMatch(await page.getByRole('main').innerText(), 'handed over')

  await page.goto(`${server.url}/stats`)
  t.same((await tableOn(page))[1], ['Spelling', 'Zelda', '3 of 3'])
  t.notMatch(await page.getByRole('main').innerText(), /first (game|win)/)

  const [{ id }] = await guestsIn(page)
  await page.goto(`${server.url}/settings`)
  await button(page, 'Delete my data').click()
  await shows(page, 'played a list here: Zelda.')
  await page.getByRole('dialog').getByRole('button', { name: 'Delete my data' }).click()
  await shows(page, 'Your data is deleted.')
  await page.goto(list.playUrl)
  await shows(page, 'What is your name?')
  t.notMatch(await page.getByRole('main').innerText(), 'Zelda')
  t.same(await list.author.ask(`{ player(id: "${id}") { name } }`), { player: null })
})

await t.test('a guest follows a sign-in link, until that device is signed out', async (t) => {
  const { playUrl } = await shareList(server)
  const laptop = await visit(t, playUrl)
  await giveName(laptop, 'Ada')
  await type(laptop, await wordOnBoard(laptop))
  await result(laptop).waitFor()
  const { createToken } = await askAs(laptop, 'mutation { createToken { token } }')
  const phone = await visit(t, playUrl, {}, signInAs(server, createToken))
  await button(phone, 'Continue as Ada (1 word done)').click()
  await button(phone, 'Next word').click()
  await ready(phone)

  await askAs(laptop, 'mutation { revokeOtherTokens { __typename } }')
  await phone.keyboard.press('q')
  await phone.getByRole('img', { name: /^The word/ }).waitFor({ state: 'detached' })
  await laptop.reload()
  await shows(laptop, 'Word 2 of 3')
  t.notMatch(await laptop.getByRole('main').innerText(), /Attempts left\s+9/)
})

await t.test('a new name finds its guest, and namesakes are told apart', async (t) => {
  const list = await shareList(server)
  const page = await visit(t, list.playUrl)
  const handOver = () => button(page, /Change player$/).click()
  await giveName(page, 'Batman')
  await handOver()
  await asAuthor(list, page, 'renameOnList', 'name: "Tim"')
  await giveName(page, 'tim')
  await button(page, 'No, I have the same name').click()
  await handOver()
  await giveName(page, 'Tim')
  await button(page, /No\. 2/).waitFor()
  const offers = await page.getByRole('button', { name: /^Continue/ }).allInnerTexts()
  t.match(offers, [/as Tim .*\s+No\. 1, began/, /as tim .*\s+No\. 2, began/])
})

await t.test('a guest who is removed finishes their word, and is then told', async (t) => {
  const list = await shareList(server)
  const page = await visit(t, list.playUrl)
  await giveName(page, 'Ada')
  const word = await wordOnBoard(page)
  await asAuthor(list, page, 'removeFromList')
  await type(page, word)
  await button(page, 'Next word').click()
  await shows(page, 'You are off this list')
  t.same(await guestsIn(page), [])
})

await t.test('a pupil gives no name, and hands over by signing out', async (t) => {
  const { id, author, playUrl } = await shareList(server)
  const { id: classId, pupils } = await createClass(author, ['Ada'])
  await change(author, 'assignList', { classId, wordListId: id })
  const query = `mutation { signInPupil(card: "${pupils[0].card}") { __typename } }`
  const page = await visit(t, playUrl, {}, (page) =>
    page.request.post(`${server.url}/graphql`, { data: { query } }),
  )
  await finishList(page)
  await page.getByRole('link', { name: 'My lists' }).waitFor()
  await button(page, 'Next player').click()
  await page.waitForURL('**/join')
  t.same(await askAs(page, '{ me { name } }'), { me: null })
})
