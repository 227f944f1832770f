import t from 'tap'
import { startApp } from '../support/app.js'
import { wordOf } from '../support/lists.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'

t.test('a class of 40 behind one address meets no limit', async (t) => {
  const { url, client } = await startApp(t)
  const teacher = client()
  await teacher.signUp()
  const { id, resultsId } = await teacher.share(times(5, wordOf).join('\n'))
  const results = connect(t, url)({ resultsId })

  async function lesson(n: number) {
    const pupil = client()
    await pupil.signUp(`Pupil ${n}`)
    connect(t, url, undefined, pupil)()
    for (let word = 0; word < 5; word++) {
      await pupil.start({ wordListId: id })
      for (const letter of 'stnlrmpqxz') await pupil.guess(letter)
    }
    return (await pupil.me()).totalScore
  }
  t.same(await Promise.all(times(40, lesson)), Array(40).fill(-5))
  t.same(results.errors, [])
})

t.test('nor does a bot that creates 1,000 players and watches them on one socket', async (t) => {
  const { url, client } = await startApp(t)
  const watch = connect(t, url)
  const watchers = []
  while (watchers.length < 1000) {
    const games = await Promise.all(times(50, () => client().start()))
    watchers.push(...games.map(({ player }) => watch({ playerId: player.id })))
  }
  for (const watcher of watchers) await watcher.received(1)
  t.equal(new Set(watchers.map(({ games }) => games[0].id)).size, 1000)
})
