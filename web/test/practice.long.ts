import type { Locator, Page } from 'playwright-core'
import t from 'tap'
import { DAY_MS, HOUR_MS } from '../../api/rules/calendar.js'
import { listOf, startApp } from '../../api/test/support/app.js'
import { createList, editList, wordOf } from '../../api/test/support/lists.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser, PHONE } from './support/browser.js'
import {
  askAs,
  button,
  collectErrors,
  giveUp,
  guessWord,
  ready,
  result,
  shows,
  type,
} from './support/game.js'
import { misfitsOn } from './support/screen-text.js'
import { textsOf } from './support/texts.js'

const visit = await launchBrowser()

/** Headless Chromium has no voices. The first would send the word to its maker. */
const VOICES = `
  window.spoken = []
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
  speechSynthesis.getVoices = () => [
    { name: 'remote', lang: 'el-GR', localService: false, default: true },
    { name: 'abroad', lang: 'el-CY', localService: true },
    { name: 'local', lang: 'el-GR', localService: true },
  ]
  speechSynthesis.speak = ({ text, voice }) => spoken.push(voice.name + ' ' + text)`

async function tabTo(page: Page, target: Locator) {
  await target.waitFor()
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  throw new Error(`Tab never reaches ${target}`)
}

/** As when a phone is picked up again. */
const comeBackTo = (page: Page) =>
  page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))

const spellingField = (page: Page) => page.getByRole('textbox', { name: 'Spell the word' })

/** A browser whose player has lost every word of a list, in this order, and their other device. */
async function afterLosing(t, words: string[], language = 'en') {
  const { url, client } = await startApp(t, { random: () => 0 })
  const author = client()
  await author.signUp()
  const { id } = await createList(author, { entries: words.map((word) => ({ word })), language })
  const page = await visit(t, url, PHONE)
  await ready(page)
  const player = client((await askAs(page, 'mutation { createToken { token } }')).createToken.token)
  for (let left = words.length; left > 0; left--)
    await player.giveUp((await player.start({ wordListId: id })).id)
  return { url, page, player, author, id }
}

await t.test('a word goes from lost to learnt on a phone, by keyboard, in Greek', async (t) => {
  const WORD = 'θάλασσα'
  let lead = 0
  const entry = {
    word: WORD,
    definition: 'Η θάλασσα έχει αλμυρό νερό',
    paidClue: 'Έχει αλμυρό νερό',
  }
  const lists = [listOf('greek', [entry], 'el')]
  const { url } = await startApp(t, { lists, defaultAttempts: 3, now: () => Date.now() + lead })
  const page = await visit(t, url, { ...PHONE, locale: 'el-GR' }, (page) =>
    page.addInitScript(VOICES),
  )
  const errors = collectErrors(page)
  const keys = await page.context().newCDPSession(page)
  const greek = textsOf('el')
  const sees = (key: string) => shows(page, greek.get(key).replace(/\{.*/, ''))
  const named = (role, key: string) => page.getByRole(role, { name: greek.get(key), exact: true })

  /** Playwright's own typing sends no key events for letters that a US keyboard lacks. */
  async function press(text: string) {
    for (const key of text) {
      await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key })
      await keys.send('Input.dispatchKeyEvent', { type: 'keyUp', key })
    }
  }
  const reachedByTab = new Set<string>()
  async function use(target: Locator) {
    // A quick second Enter is taken for a slip, unless another key comes between.
    await page.keyboard.press('Shift')
    await (reachedByTab.has(String(target)) ? target.focus() : tabTo(page, target))
    reachedByTab.add(String(target))
    await page.keyboard.press('Enter')
  }
  async function look(name: string) {
    t.same([...(await violationsOn(page)), ...(await misfitsOn(page))], [], name)
  }
  async function winAndCover() {
    await sees('practice.rule')
    await press('θαλσ')
    await use(named('button', 'practice.spelling.cover'))
    await named('textbox', 'practice.spelling.heading').waitFor()
  }
  async function spell(text: string) {
    await press(text)
    await page.keyboard.press('Enter')
  }
  const offer = page.getByRole('link', { name: 'Εξάσκηση σε 1 λέξη' })

  await named('textbox', 'game.word.label').waitFor()
  await press('βγδ')
  await offer.waitFor()
  await look('the offer')
  await use(named('button', 'game.readAloud'))
  await use(offer)
  await sees('practice.rule')
  await shows(page, entry.paidClue)
  await look('a practice game')
  await winAndCover()
  t.notMatch(await page.content(), /θάλασσα|θ, ά, λ/i, 'the covered word is nowhere on the page')
  t.same(await page.evaluate('spoken'), [`local ${WORD}`, `local ${WORD}`], 'it is dictated')
  await look('the covered word')
  await spell('θαλασα')
  await sees('practice.verdict.wrong')
  t.same(await page.locator('.wrong .right').allTextContents(), ['ά', 'σ'])
  await look('a wrong spelling')
  await use(named('button', 'practice.verdict.next'))

  for (const wait of [20 * HOUR_MS, 3 * DAY_MS, 7 * DAY_MS]) {
    await winAndCover()
    await spell('Θάλασσα')
    await sees('practice.verdict.later')
    await use(named('button', 'practice.verdict.next'))
    await sees('practice.end.comeBack')
    if (lead === 0) {
      await look('the end of a sitting')
      await page.reload()
      await sees('practice.end.nothingDue')
    }
    lead += wait
    await page.reload()
  }

  await tabTo(page, named('textbox', 'game.word.label'))
  await spell(WORD)
  await use(named('button', 'practice.spelling.see'))
  await sees('practice.verdict.learnt')
  await look('a learnt word')
  await use(named('button', 'practice.verdict.next'))
  await use(named('link', 'practice.words.title'))
  await shows(page, 'Έμαθες: 1')
  await shows(page, entry.definition)
  await look('my words')
  t.same(errors, [])
})

await t.test('a sitting ends after ten words, and offers the rest', async (t) => {
  const words = Array.from({ length: 11 }, (_, index) => wordOf(index))
  const { url, page } = await afterLosing(t, words)
  await page.goto(`${url}/practice`)
  for (const [index, word] of words.slice(0, 10).entries()) {
    await page.getByRole('heading', { name: `Practice: ${index + 1} of 10` }).waitFor()
    await guessWord(page, word)
    await button(page, 'See your spelling').click()
    await button(page, 'Go on').click()
  }
  await shows(page, '10 words earned a star.')
  await button(page, 'Practise 1 word').click()
  await shows(page, 'Practice: 1 of 1')
})

await t.test('the offer counts the words that are due now', async (t) => {
  const { page, player } = await afterLosing(t, ['cat', 'dog'])
  await guessWord(page, 'programming')
  await result(page).getByRole('link', { name: 'Practise 2 words' }).waitFor()
  const [{ id }] = (await player.ask('{ myWords { id } }')).myWords
  await player.ask(`mutation { dropWord(id: "${id}") { deletedId } }`)
  await comeBackTo(page)
  await result(page).getByRole('link', { name: 'Practise 1 word' }).waitFor()
})

await t.test('a sitting follows its author’s corrections, and another device', async (t) => {
  const { url, page, player, author, id } = await afterLosing(t, ['ettee'], 'fr')
  const mend = (version: number, word: string) =>
    editList(author, { id, version, entries: [{ id: 'ettee', word }] })
  await page.goto(`${url}/practice`)
  await ready(page)
  await mend(1, 'ete')
  await page.keyboard.type('et')
  await shows(page, 'so it was skipped')

  await type(page, 'et')
  await button(page, 'Cover it and spell it').click()
  await mend(2, 'été')
  await spellingField(page).fill('ete')
  await page.keyboard.press('Enter')
  await shows(page, 'so it was skipped')

  await player.guess('ete', (await player.start({ mode: 'PRACTICE' })).id)
  await type(page, 'x')
  await button(page, 'Cover it and spell it').click()
  await page.getByText('Letters that your keyboard may lack').click()
  await button(page, 'é').click()
  await page.keyboard.type('t')
  await button(page, 'é').click()
  await page.keyboard.press('Enter')
  await shows(page, 'Spelt right!')
})

await t.test('a guest practises their own words, until they hand the device over', async (t) => {
  const { url, client } = await startApp(t)
  const author = client()
  await author.signUp()
  const { id } = await author.share('separate')
  const page = await visit(t, `${url}/list/${id}`, PHONE)
  await page.getByRole('textbox').fill('Ada')
  await page.keyboard.press('Enter')
  await ready(page)
  await giveUp(page)
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: 'Practise 1 word' }).waitFor()
  await page.getByRole('link', { name: 'Practise 1 word' }).click()
  await shows(page, 'Practice: 1 of 1')
  await guessWord(page, 'separate')
  await button(page, 'See your spelling').click()
  await button(page, 'Go on').click()
  await shows(page, '1 word earned a star.')
  t.same(await askAs(page, '{ myWords { word } }'), { myWords: [] }, 'the owner has none')

  await page.getByRole('link', { name: 'My words' }).click()
  await button(page, 'Drop “separate”').click()
  await button(page, 'Drop').click()
  await shows(page, 'You have no words here yet.')
  await page.goto(`${url}/list/${id}`)
  await shows(page, '0 of 1')
  await button(page, 'Next player').click()
  await page.goto(`${url}/practice/words?list=${id}`)
  await page.waitForURL(`${url}/list/${id}`)

  await page.getByRole('textbox').fill('Ada')
  await page.keyboard.press('Enter')
  await button(page, /^Continue as/).click()
  await shows(page, '0 of 1')
  t.equal(await page.getByRole('link', { name: 'My words' }).count(), 0, 'a name is no password')
  await page.goto(`${url}/practice/words?list=${id}`)
  await page.waitForURL(`${url}/list/${id}`)

  await page.goto(`${url}/practice?list=${id}`)
  await shows(page, 'Nothing to practise now')
  await author.ask(`mutation { deleteSharedList(id: "${id}") { deletedId } }`)
  await shows(page, 'This list is gone')
})

await t.test('a teacher sees who practises, and makes a list of the hardest words', async (t) => {
  const { url, client } = await startApp(t)
  const teacher = await visit(t, url)
  await ready(teacher)
  const { createClass, shareList } = await askAs(
    teacher,
    `mutation {
      createClass(name: "3b", pupils: ["Ada", "Ben"]) { class { id pupils { id card } } }
      shareList(name: "Week 1", text: "separate - not together") { sharedList { wordList { id } } }
    }`,
  )
  const { id, pupils } = createClass.class
  const wordListId = shareList.sharedList.wordList.id
  await askAs(
    teacher,
    `mutation { assignList(classId: "${id}", wordListId: "${wordListId}") { class { id } } }`,
  )
  for (const { card } of pupils) {
    const { signInPupil } = await client().ask(
      `mutation { signInPupil(card: "${card}") { token } }`,
    )
    await client(signInPupil.token).start({ wordListId })
    await client(signInPupil.token).giveUp()
  }

  await teacher.goto(`${url}/class/${id}/pupil/${pupils[0].id}`)
  await teacher.getByRole('table').getByText('Missed').waitFor()
  const ada = await visit(t, `${url}/join#${pupils[0].card}`, PHONE)
  await ada.getByRole('link', { name: 'Practise 1 word' }).waitFor()
  await ada.getByRole('link', { name: 'Practise 1 word' }).click()
  await ada.getByRole('img', { name: /snowman/i }).waitFor()
  await guessWord(ada, 'separate')
  await button(ada, 'See your spelling').waitFor()

  // No reload: the page reads again by itself.
  await comeBackTo(teacher)
  await shows(teacher, 'Practising')
  for (const path of [`/class/${id}`, `/class/${id}/list/${wordListId}`]) {
    await teacher.goto(url + path)
    if (!path.includes('list')) {
      await button(teacher, 'Show who missed what').click()
      await shows(teacher, /Missed\s*Ben/)
      await shows(teacher, /Practising\s*Ada/)
    }
    await button(teacher, 'Make a list from the hardest words').click()
    await shows(teacher, 'The hardest come first.')
    await button(teacher, textsOf('en').get('authoring.form.submit')).click()
    await shows(teacher, textsOf('en').get('authoring.shared.heading'))
    const [made] = (await askAs(teacher, '{ mySharedLists { wordList { id } } }')).mySharedLists
    const query = `{ mySharedList(id: "${made.wordList.id}") { wordList { name } wordsAndClues { word clue } } }`
    t.same((await askAs(teacher, query)).mySharedList, {
      wordList: { name: 'Hardest words' },
      wordsAndClues: [{ word: 'separate', clue: 'not together' }],
    })
  }
})
