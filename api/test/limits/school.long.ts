import t from 'tap'
import { startServer } from '../support/command.js'
import { connect } from '../support/subscribers.js'
import { times } from '../support/times.js'

const PUPILS = 1000
const WATCH = 'subscription { gameUpdated { version } }'

// A minute's worth of play, sent as fast as it goes: that is no easier on a limit by the minute.
t.test('1,000 pupils at one address are never refused, beside a runaway client', async (t) => {
  const { url, client } = await startServer(t)
  const runaway = client()
  await runaway.signUp()
  const spend = () =>
    runaway.ask(`mutation { ${times(100, (n) => `f${n}: __typename`).join(' ')} }`)
  await t.rejects(Promise.all(times(2000, spend)), { code: 'RATE_LIMITED' })

  const pupils = times(PUPILS, () => client())
  async function everyone(step) {
    const waiting = pupils.values()
    await Promise.all(
      times(50, async () => {
        for (const pupil of waiting) await step(pupil)
      }),
    )
  }
  const watchers = []
  await everyone(async (pupil) => {
    await pupil.start()
    watchers.push(connect(t, url, undefined, pupil)({}, WATCH))
  })
  for (const letter of 'eiarntoslcudpmheiarntoslcudpmh') {
    await everyone(async (pupil) => {
      const { game } = await pupil.guess(letter)
      if (game.status !== 'IN_PROGRESS') await pupil.start()
    })
  }
  t.same(
    watchers.flatMap(({ errors }) => errors),
    [],
  )
  t.ok(watchers.every(({ games }) => games.length > 0))
})
