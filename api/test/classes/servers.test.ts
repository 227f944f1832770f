// What one server ends, another must refuse at once.
import t from 'tap'
import { startApp } from '../support/app.js'
import { change, createClass, followClass, showCard } from '../support/classes.js'
import { post } from '../support/client.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { play } from '../support/results.js'
import { until } from '../support/until.js'

t.test('on a second server', withPostgres, async (t) => {
  const address = await newPostgresDatabase()
  const here = await startApp(t, { address })
  const there = await startApp(t, { address })

  async function lesson(t) {
    const teacher = here.client()
    const { id, pupils } = await createClass(teacher, ['Ada'])
    const list = await teacher.share('cat')
    await change(teacher, 'assignList', { classId: id, wordListId: list.id })
    const { token } = (await teacher.ask('mutation { createToken { token } }')).createToken
    const grid = await followClass(t, there.client(token), id)
    const ada = await showCard(there.url, pupils[0].card)
    await play(ada, list.id, ['c'])
    return { teacher, token, id, pupil: pupils[0], list, grid, ada }
  }

  await t.test('the grid is live, and a replaced card stops working', async (t) => {
    const { teacher, pupil, grid, ada } = await lesson(t)
    await here.client(ada.token).guess('cat')
    await until(() => grid.events.at(-1).changes[0]?.standing.wins === 1)
    await change(teacher, 'replaceCard', { pupilId: pupil.id })
    await t.rejects(ada.start(), { reason: 'UNKNOWN_TOKEN' })
    await t.rejects(showCard(there.url, pupil.card), { reason: 'UNKNOWN_CARD' })
  })

  await t.test('a sign-out ends an open grid, and the guests of that device', async (t) => {
    const { teacher, token, list, grid } = await lesson(t)
    const { createGuest } = await teacher.ask(`mutation {
      createGuest(wordListId: "${list.id}", name: "Zelda") { player { id } }
    }`)
    const headers = { authorization: `Bearer ${token}`, 'x-guest': createGuest.player.id }
    const ask = async () => (await post(there.url, '{ me { name } }', {}, headers)).data.me
    t.same(await ask(), { name: 'Zelda' })
    await teacher.ask('mutation { revokeOtherTokens { __typename } }')
    t.equal(await ask(), null)
    await until(() => grid.reasons.includes('NOTHING_TO_WATCH'))
  })

  await t.test('a deleted class takes its pupils and its grid with it', async (t) => {
    const { teacher, id, pupil, grid, ada } = await lesson(t)
    await teacher.ask(`mutation { deleteClass(id: "${id}") { deletedId } }`)
    await t.rejects(ada.guess('a'), { reason: 'UNKNOWN_TOKEN' })
    t.same(await there.client().ask(`{ player(id: "${pupil.id}") { name } }`), { player: null })
    await until(() => grid.reasons.includes('NOTHING_TO_WATCH'))
  })

  await t.test('a pupil who is added while the class is deleted is not left behind', async (t) => {
    const { teacher, token, id } = await lesson(t)
    const add = () => change(there.client(token), 'addPupils', { classId: id, names: ['Ben'] })
    const remove = teacher.ask(`mutation { deleteClass(id: "${id}") { deletedId } }`)
    await Promise.all([remove, Promise.allSettled([add(), add(), add()])])
    t.same(await here.database.all('SELECT 1 FROM wards WHERE owner_id = $1', [id]), [])
  })
})
