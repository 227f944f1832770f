import t from 'tap'
import { createServer } from '../../http/server.js'

t.test('a fault is logged once a minute, and its repeats are counted', async (t) => {
  const lines = []
  const logStream = { write: (line) => void lines.push(JSON.parse(line)) }
  const { log } = createServer({ logLevel: 'info', logStream, trustProxy: false, publicUrl: null })
  const fail = (cause) => log.child({}).warn({ err: new Error(cause) }, 'Refused')

  const timers = t.capture(globalThis, 'setTimeout', () => ({ unref: () => undefined }))
  for (const cause of ['full', 'full', 'gone', 'full']) fail(cause)
  for (const text of ['Played', 'Played']) log.info(text)
  for (const [whenOver] of timers.args()) whenOver()
  fail('full')
  timers.restore()

  t.strictSame(
    lines.map(({ msg, err, cause = err?.message, repeats }) =>
      [msg, cause, repeats].join(' ').trim(),
    ),
    ['Refused full', 'Refused gone', 'Played', 'Played', 'Refused full 2', 'Refused full'],
  )
})
