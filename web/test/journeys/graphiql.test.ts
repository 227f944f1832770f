import t from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { mutate } from '../../../api/test/support/rooms.js'
import { launchBrowser } from '../support/browser.js'
import { boardIs, collectErrors, type } from '../support/game.js'
import { answers, run, tabs } from '../support/graphiql.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'one.txt': 'letter' } })

await t.test(
  'every ready tab runs for a newcomer, and shares the game with the board',
  async (t) => {
    const errors: string[] = []
    const origins = new Set<string>()
    const graphiql = await visit(t, `${server.url}/graphiql`, {}, async (page) => {
      collectErrors(page, errors)
      page.on('request', (request) => origins.add(new URL(request.url()).origin))
    })

    await run(graphiql, 'MyScore')
    await answers(graphiql, /"totalScore":\s0/)
    await run(graphiql, 'Start')
    await answers(graphiql, /"board":\s"------"/)

    const board = await graphiql.context().newPage()
    await board.goto(server.url)
    await boardIs(board, '------')
    await run(graphiql, 'Guess')
    await answers(graphiql, /"outcome":\s"HIT"/)
    await boardIs(board, '-e--e-')

    await run(graphiql, 'Watch')
    await answers(graphiql, /"board":\s"-e--e-"/)
    await type(board, 't')
    await answers(graphiql, /"board":\s"-ette-"/)

    await run(graphiql, 'CreateRoom')
    await answers(graphiql, /"code":\s"\d{8}"/)
    const created = await graphiql.getByRole('region', { name: 'Result Window' }).innerText()
    const [roomId] = /[\da-f-]{36}/.exec(created.replace(/\s/g, ''))
    await run(graphiql, 'WatchRoom')
    await answers(graphiql, /"phase":\s"LOBBY"/)
    await mutate(server.client(), 'joinRoom', { roomId, name: 'Ann' })
    await answers(graphiql, /"name":\s"Ann"/)

    t.equal(await tabs(graphiql).getByRole('listitem').count(), 6, 'no tab was left out')
    t.same(errors, [])
    t.same(
      [...origins].filter((origin) => origin !== 'null'),
      [server.url],
    )
  },
)
