import { showCard } from '../../../api/test/support/classes.js'
import { askAs } from '../support/game.js'
import { go, type Leg, NAME, PLAYING } from './leg.js'

const CLASS = '{ myClasses { id pupils { id name card } } mySharedLists { wordList { id } } }'

const registering: Leg = async (page, { named, follow, press, sees, closeDialog }, look) => {
  await go(page, '/classes')
  await sees('classes.about')
  await look('the class form')
  await named('textbox', 'classes.register.className').fill('3b')
  await named('textbox', 'classes.register.names').fill(`${NAME}\nNoël`)
  await press('classes.register.create')
  await named('button', 'classes.link.file').waitFor()
  await look('the sign-in link')
  await closeDialog()
  await named('button', 'classes.cards.open').waitFor()
  await look('the cards')
  await press('classes.cards.open')
  await look('one card')
  await closeDialog()
  await follow('classes.class.views.progress')
  await press('classes.lists.set')
  await named('combobox', 'classes.lists.list').waitFor()
  await look('setting a list')
  await closeDialog()
}

/** One pupil loses the list's word, and the other has not begun. */
const teaching: Leg = async (page, { press, sees }, look) => {
  const { myClasses, mySharedLists } = await askAs(page, CLASS)
  const [{ id, pupils }] = myClasses
  const wordListId = mySharedLists[0].wordList.id
  const dueOn = await page.evaluate(() => new Date().toISOString().slice(0, 10))
  const list = `classId: "${id}", wordListId: "${wordListId}", dueOn: "${dueOn}"`
  await askAs(page, `mutation { assignList(${list}) { class { id } } }`)
  const pupil = await showCard(new URL(page.url()).origin, pupils[0].card)
  await pupil.start({ wordListId })
  await pupil.giveUp()

  await page.reload()
  await press('practice.teaching.show')
  await sees('practice.states.missed')
  await look('a class’s progress')
  await go(page, `/class/${id}/pupil/${pupils[0].id}`)
  await sees('classes.term.lost')
  await look('a pupil’s term')
  await go(page, `/class/${id}/list/${wordListId}`)
  await sees('classes.grid.notBegunBy')
  await look('a class’s results')
}

const learning: Leg = async (page, { named, follow, press, sees, ready, guess }, look) => {
  const { myClasses, mySharedLists } = await askAs(page, CLASS)
  await page.context().clearCookies()
  await page.evaluate(() => localStorage.clear())
  await go(page, `/join#${myClasses[0].pupils[1].card}`)
  await sees('pupil.home.dueToday')
  await look('a pupil’s lists')
  const { giveUp } = await askAs(
    page,
    `mutation {
      startGame(options: { wordListId: "${mySharedLists[0].wordList.id}" }) { token }
      giveUp { game { word } }
    }`,
  )

  await go(page, '/practice')
  await sees('practice.rule')
  await ready()
  await look('a practice game', PLAYING)
  const { word } = giveUp.game
  for (const letter of new Set(word)) await page.locator('.keys button').getByText(letter).click()
  await press('practice.spelling.cover')
  await named('textbox', 'practice.spelling.heading').fill(word.slice(1))
  await look('a covered word')
  await page.keyboard.press('Enter')
  await sees('practice.verdict.wrong')
  await look('a wrong spelling')
  await press('practice.verdict.next')
  await sees('practice.rule')
  await guess(word)
  await press('practice.spelling.see')
  await sees('practice.verdict.later')
  await look('a right spelling')
  await press('practice.verdict.next')
  await sees('practice.end.comeBack')
  await look('the end of a sitting')
  await follow('practice.words.title')
  await sees('practice.words.groups.learning')
  await look('my words')
}

/** They follow the players' legs, whose list they use. */
export const SCHOOL_LEGS = [registering, teaching, learning]
