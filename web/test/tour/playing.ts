import type { Page } from 'playwright-core'
import { askAs } from '../support/game.js'
import { go, type Leg, NAME, PLAYING, UNTOUCHED } from './leg.js'

const currentGame = async (page: Page) =>
  (await askAs(page, '{ me { currentGame { id date board wordList { id } } } }')).me.currentGame

const solo: Leg = async (page, reader, look) => {
  const { named, text, press, follow, sees, ready, guess, closeDialog } = reader
  await ready()
  await look('a new game', UNTOUCHED)
  await page.locator('.keys button').first().click()
  await page.locator('.keys :is(.hit, .miss)').waitFor()
  await page.getByRole('main').locator('[aria-haspopup]').click()
  await named('radio', 'game.options.modes.EVIL').check()
  await look('the options')
  await closeDialog()

  await guess('ა')
  await sees('game.refusals.FOREIGN_LETTER')
  await look('a refused letter', PLAYING)
  await guess((await page.locator('.keys button').last().innerText()).trim().repeat(2))
  await sees('game.word.cost')
  await look('a hopeless word', PLAYING)
  await press('game.word.guessAnyway')
  await sees('game.message.wrongWord')
  await page
    .getByRole('button', { name: text('game.hints.CLUE') })
    .first()
    .click()
  await sees('game.message.clueTaken')
  await look('a clue')

  await press('game.newGame.action')
  await look('the question before a new game')
  await closeDialog()
  await reader.open('settings')
  await follow('game.shareLive')
  await sees('watch.invitation.overlay')
  await look('watching')
  await reader.open('play')

  await press('game.giveUp.action')
  await look('the question before giving up')
  await press('game.giveUp.action')
  await sees('game.result.lost')
  await look('a lost game')
  await press('game.review.open')
  await page.getByRole('table').waitFor()
  await look('the review')
  await closeDialog()
}

const daily: Leg = async (page, { open, press, sees, ready, guess, closeDialog }, look) => {
  await open('daily')
  await sees('game.daily.title')
  await ready()
  await look('the daily word', UNTOUCHED)
  const language = await page.locator('html').getAttribute('lang')
  await go(page, `/daily?words=${language}`)
  await ready()
  await page.getByRole('heading').getByRole('button').click()
  await look('the daily word’s languages')
  await closeDialog()

  // Someone else gives up, and so learns the word.
  const { date, wordList } = await currentGame(page)
  const query = `mutation {
    startGame(options: { mode: DAILY, date: "${date}", wordListId: "${wordList.id}" }) { token }
    giveUp { game { word } }
  }`
  const reply = await fetch(new URL('/graphql', page.url()), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  })
  const { word } = (await reply.json()).data.giveUp.game
  await guess(word)
  await sees('game.result.flawless')
  await look('a won daily word')
  await press('game.daily.share')
  await sees('common.copy.done')
  await look('a shared result')
}

const climb: Leg = async (page, { open, follow, press, sees, ready, closeDialog }, look) => {
  await open('play')
  await follow('game.climb')
  await sees('climb.rules.pool')
  await ready()
  await look('the foot of a climb', PLAYING)
  await page.getByRole('heading').getByRole('button').click()
  await look('the Climb’s rules and lists')
  await closeDialog()
  await askAs(page, 'mutation { giveUp { game { id } } }')
  await press('climb.next.end')
  await sees('climb.end.fall')
  await look('the end of a climb')
}

const sharing: Leg = async (page, reader, look) => {
  const { text, named, open, press, sees, ready, guess } = reader
  const [word] = text('authoring.form.example').split('\n')
  await open('lists')
  await named('textbox', 'authoring.form.words').fill(`${word} - 123\nx`)
  await look('the list form')
  await press('authoring.form.submit')
  await sees('authoring.shared.heading')
  await look('a shared list')

  const { mySharedLists } = await askAs(page, '{ mySharedLists { resultsId wordList { id } } }')
  const [{ resultsId, wordList }] = mySharedLists
  await go(page, `/list/${wordList.id}`)
  await named('textbox', 'common.yourName').fill(NAME)
  await look('the way into a list')
  await page.keyboard.press('Enter')
  await ready()
  await look('a word of a list', PLAYING)
  await guess(word)
  await press('lists.play.seeSummary')
  await look('a list’s summary')

  await go(page, `/results/${resultsId}`)
  await sees('lists.results.table')
  await look('the results')
  await page.goto(`${page.url()}?projector`)
  await sees('lists.results.fullScreen')
  await look('the projector view')
  await go(page, '/')
}

const hosting: Leg = async (page, { text, named, open, press, sees, ready, closeDialog }, look) => {
  await open('rooms')
  await sees('rooms.start.about')
  await look('the kinds of room')
  await page.getByRole('button', { name: text('rooms.start.purposes.friends.name') }).click()
  await named('textbox', 'rooms.lobby.ownName').fill(NAME)
  await page.keyboard.press('Enter')
  await sees('rooms.people.add')
  await look('a lobby')
  await press('rooms.options.title')
  await named('combobox', 'rooms.options.time.TURNS').selectOption('0')
  await named('combobox', 'game.options.attempts').selectOption('26')
  await look('a room’s options')
  await closeDialog()

  await press('rooms.lobby.start')
  await ready()
  // Without a point, the podium gives no rank.
  for (let n = 0; (await page.locator('.keys .hit').count()) === 0; n++) {
    await page.locator('.keys button').nth(n).click()
    await page.locator('.keys :is(.hit, .miss)').nth(n).waitFor()
  }
  await look('a turn', PLAYING)
  await press('rooms.people.count')
  await look('a room’s players')
  await press('rooms.host.reveal')
  await press('rooms.host.reveal')
  await sees('rooms.reveal.unsolved')
  await look('a revealed word')
  await press('rooms.people.count')
  await press('rooms.host.end')
  await press('rooms.host.end')
  await sees('rooms.podium.ownRank')
  await look('the podium')

  await press('rooms.host.rematch')
  await page.goto(`${page.url()}/screen`)
  await sees('rooms.styles.label')
  await look('the big screen')
  await go(page, '/join')
  await sees('rooms.join.askCode')
  await look('the way into a room')
}

const otherPages: Leg = async (page, { open, press, sees, closeDialog }, look) => {
  await press('common.header.menu')
  await look('the menu')
  await closeDialog()
  await open('stats')
  await sees('account.history.statuses.WON')
  await look('the statistics')
  await open('settings')
  await press('account.device.show')
  await page.locator('summary').last().click()
  await press('account.bot.create')
  await sees('account.bot.warning')
  await look('the settings')
  await open('help')
  await sees('help.programmers')
  await look('the help')

  for (const [path, key] of [
    ['/sign-in#cut-short', 'account.signIn.refused'],
    ['/watch/game/gone', 'watch.gone'],
    ['/list/gone', 'lists.play.gone'],
    ['/results/gone', 'lists.results.gone'],
    ['/room/gone', 'rooms.room.gone'],
    ['/nowhere', 'common.notFound.heading'],
  ]) {
    await go(page, path)
    await sees(key)
    await look(path)
  }
}

export const PLAYERS_LEGS = [solo, daily, climb, sharing, hosting, otherPages]
