import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { connect } from '../../api/test/support/subscribers.js'
import { until } from '../../api/test/support/until.js'
import { launchBrowser } from './support/browser.js'
import { askAs, boardIs, choose, figure, guessWord, ready, result, type } from './support/game.js'

const visit = await launchBrowser()

await t.test(
  'built-in words are won, lost, followed by a script, and outlast a restart',
  async (t) => {
    // With an attempt for each letter, the alphabet wins any word.
    const server = await startServer(t, { flags: ['--attempts', '26'] })
    const page = await visit(t, server.url)
    const current = async (fields: string) =>
      (await askAs(page, `{ me { currentGame { ${fields} } } }`)).me.currentGame
    await ready(page)
    const script = connect(t, server.url)({ playerId: (await current('player { id }')).player.id })
    await script.received(1)

    for (const letter of 'eaiortnslcupdmhgbyfvkwzxqj') {
      await type(page, letter)
      await until(() => script.games.at(-1).guesses.at(-1)?.text === letter)
      if (script.games.at(-1).status === 'WON') break
    }
    const { word, definition, guesses } = await current('word definition guesses { text }')
    await page.getByRole('img', { name: `The word: ${word}` }).waitFor()
    t.match(await result(page).innerText(), definition)
    t.equal(await figure(page, 'Total score'), 1)
    t.equal(script.games.length, guesses.length + 1, 'the script saw the start and every move')

    await choose(page, { Attempts: '1' })
    await ready(page)
    await guessWord(page, 'zz')
    await page.getByRole('button', { name: 'Guess anyway' }).click()
    await result(page).getByText('Not this time').waitFor()
    t.equal(await figure(page, 'Total score'), 0)

    await choose(page, { Attempts: '5' })
    await type(page, 'ea')
    const { board, attemptsLeft } = await current('board attemptsLeft')
    await server.stop()
    await server.start()
    await page.reload()
    await boardIs(page, board)
    const labels = ['Attempts left', 'Total score', 'Wins', 'Losses']
    t.same(await Promise.all(labels.map((label) => figure(page, label))), [attemptsLeft, 0, 1, 1])
  },
)
