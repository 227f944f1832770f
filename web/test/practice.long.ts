import type { Locator, Page } from 'playwright-core'
import t from 'tap'
import { DAY_MS, HOUR_MS } from '../../api/rules/calendar.js'
import { listOf, startApp } from '../../api/test/support/app.js'
import { violationsOn } from './support/audits.js'
import { launchBrowser, PHONE } from './support/browser.js'
import { askAs, button, collectErrors, giveUp, guessWord, ready, shows } from './support/game.js'
import { misfitsOn } from './support/screen-text.js'
import { textsOf } from './support/texts.js'

const visit = await launchBrowser()

/** Headless Chromium has no voices. One of these two would send the word to its maker. */
const VOICES = `
  window.spoken = []
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } }
  speechSynthesis.getVoices = () => [
    { name: 'remote', lang: 'el-GR', localService: false, default: true },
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
  const page = await visit(t, url, { ...PHONE, locale: 'el' }, (page) => page.addInitScript(VOICES))
  const errors = collectErrors(page)
  const keys = await page.context().newCDPSession(page)
  const greek = textsOf('el')
  const sees = (key: string) => shows(page, greek.get(key).replace(/\{.*/, ''))
  const named = (role, key: string) => page.getByRole(role, { name: greek.get(key), exact: true })

  /** Playwright's own typing sends no key events for letters that a US keyboard lacks. */
  async function type(text: string) {
    for (const key of text) {
      await keys.send('Input.dispatchKeyEvent', { type: 'keyDown', key, text: key })
      await keys.send('Input.dispatchKeyEvent', { type: 'keyUp', key })
    }
  }
  async function use(target: Locator) {
    // A quick second Enter is taken for a slip, unless another key comes between.
    await page.keyboard.press('Shift')
    await tabTo(page, target)
    await page.keyboard.press('Enter')
  }
  async function look(name: string) {
    t.same([...(await violationsOn(page)), ...(await misfitsOn(page))], [], name)
  }
  async function winAndCover() {
    await sees('practice.rule')
    await type('θαλσ')
    await use(named('button', 'practice.spelling.cover'))
    await named('textbox', 'practice.spelling.heading').waitFor()
  }
  async function spell(text: string) {
    await type(text)
    await page.keyboard.press('Enter')
  }
  const offer = page.getByRole('link', { name: 'Εξάσκηση σε 1 λέξη' })

  await named('textbox', 'game.word.label').waitFor()
  await type('βγδ')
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
    if (lead === 0) await look('the end of a sitting')
    await page.reload()
    await sees('practice.end.nothingDue')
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

  const ada = await visit(t, `${url}/join#${pupils[0].card}`, PHONE)
  await ada.getByRole('link', { name: 'Practise 1 word' }).waitFor()
  await ada.getByRole('link', { name: 'Practise 1 word' }).click()
  await guessWord(ada, 'separate')
  await button(ada, 'See your spelling').waitFor()

  await teacher.goto(`${url}/class/${id}/pupil/${pupils[0].id}`)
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
