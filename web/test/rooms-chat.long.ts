import { readFileSync } from 'node:fs'
import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { until } from '../../api/test/support/until.js'
import { launchBrowser } from './support/browser.js'
import { button, shows } from './support/game.js'
import { confirm, heading, overflowOf, PROJECTOR, push, standings } from './support/rooms.js'
import { Twitch } from './support/twitch.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'fruit.txt': 'banana' } })

await t.test('a chat plays by its channel’s name, through a reload and a restart', async (t) => {
  const twitch = new Twitch('annplays')
  const screen = await visit(t, `${server.url}/rooms`, PROJECTOR, twitch.serve)
  await push(screen, /On a stream/)
  const field = screen.getByRole('textbox', { name: 'Twitch channel' })
  await field.fill('nobody')
  await field.press('Enter')
  await shows(screen, 'Twitch does not know that channel')
  t.same(await overflowOf(screen), [0, 0])
  await shows(screen, '1 word · fruit')
  await push(screen, 'Disconnect')
  await shows(screen, 'Type a channel’s name, and its chat can play.')
  await field.fill('https://www.twitch.tv/AnnPlays')
  await button(screen, 'Start').click()
  await heading(screen, 'Vote for a letter!')
  await shows(screen, 'Chat is connected')

  const overlay = await visit(t, screen.url().replace('screen?stream', 'overlay'), PROJECTOR)
  await shows(overlay, /^Play in chat/)
  twitch.say('Ann: a', 'Bo: :D', 'Cy: o7', 'shit: A', 'Troll: a', 'Di: n')
  twitch.send('PING :tmi.twitch.tv')
  await shows(overlay, '4 of 4 voted')
  t.ok(twitch.heard.includes('PONG :tmi.twitch.tv'))
  await push(screen, 'End the vote')
  await shows(overlay, 'Troll')
  twitch.ban('troll')
  await overlay.getByText('Troll', { exact: true }).waitFor({ state: 'detached' })
  t.same(await standings(overlay), ['Ann 3', 'Someone 3', 'Someone 3'])

  twitch.send(':tmi.twitch.tv RECONNECT')
  await until(() => twitch.joins === 2)
  await twitch.socket.close()
  await shows(screen, 'Chat is lost. Trying again…')
  await shows(screen, 'Chat is connected')
  await screen.reload()
  await shows(screen, 'Chat is connected')

  await server.stop()
  twitch.say('Di: banana!', 'Ann: banana', 'Bo: n')
  await server.start()
  await shows(overlay, '3 of 5 voted')
  t.same(await overflowOf(overlay), [0, 0])
  await push(screen, 'End the vote')
  await heading(overlay, 'Di and 1 other solved it!')
  await shows(overlay, '+9')
  await confirm(screen, 'End the match')
  await heading(overlay, 'Ann wins!')
  const [file] = await Promise.all([
    screen.waitForEvent('download'),
    push(screen, 'Save the scores'),
  ])
  t.match(readFileSync(await file.path(), 'utf8'), '1,"Ann",9,0\r\n2,"Di",6,0\r\n3,"Someone",3,0')

  // The chat plays on while the streamer is on the player's page.
  await push(screen, 'Play again')
  await push(screen, 'Start')
  await heading(screen, 'Vote for a letter!')
  await push(screen, '0 players')
  await screen.getByRole('link', { name: 'Play on this device' }).click()
  await screen.getByRole('textbox', { name: 'Type your name' }).waitFor()
  await shows(screen, 'Chat is connected')
  twitch.say('Bo: b')
  await shows(overlay, '1 of 1 voted')

  twitch.say(...Array.from({ length: 50 }, (_, number) => `Fan${number}: banana`))
  await shows(overlay, '51 of 51 voted')
  await push(screen, '0 players')
  await confirm(screen, 'End the match')
  await shows(overlay, 'and 42 more')
})
