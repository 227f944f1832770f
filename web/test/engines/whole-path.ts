// One script for every engine, over plain HTTP under a name and over HTTPS behind nginx.
import file, { type Test } from 'tap'
import { startServer } from '../../../api/test/support/command.js'
import { fileNeeds } from '../../../api/test/support/needs.js'
import { freePort, needsNginx, startNginx } from '../../../api/test/support/nginx.js'
import { OTHER_HOST } from '../support/browser.js'
import { ENGINES } from './drivers.js'
import { SECURE_HOST, startNameProxy } from './network.js'
import { Person } from './person.js'

const lists = { 'one.txt': 'programming' }

/** Uses all that an engine treats differently over HTTPS: the cookie, the socket and the origin. */
async function followAGame(t: Test, site: string, player: Person, friend: Person) {
  await player.open(site)
  await player.tap('gz')
  await player.seesBoard('---g------g')
  await player.open(`${site}/settings`)
  await friend.open(await player.link('/watch/'))
  await friend.seesBoard('---g------g')
  await player.open(site)
  await player.seesBoard('---g------g')
  await player.type('m')
  await friend.seesBoard('---g--mm--g')
  t.pass('a friend follows the game live')
}

async function finishTheGame(t: Test, site: string, player: Person, friend: Person) {
  await player.open(site)
  await player.seesBoard('---g--mm--g')
  await player.look('game')
  await friend.look('watching')
  await player.fill('The whole word', 'programming\n')
  await player.press('Review')
  await player.waitFor(() => !!document.querySelector('dialog[open] table'))
  await player.look('review')
  await player.press('Close')
  await player.open(`${site}/stats`)
  await player.sees('programming')
  await player.look('stats')
  t.pass('the game outlasts a reload, and is won, reviewed and recorded')
}

async function playAList(t: Test, site: string, teacher: Person, pupil: Person) {
  await teacher.open(`${site}/lists`)
  await teacher.fill('Words', 'island - land with water all around')
  await teacher.sees('1 word to play')
  await teacher.look('list-form')
  await teacher.press('Create link')
  await pupil.open(await teacher.link('/list/'))
  await teacher.press('Follow results')

  await pupil.fill('Your name', 'Ada\n')
  await pupil.sees('land with water all around')
  await pupil.tap('sz')
  await teacher.seesBoard('-s----')
  await pupil.look('list-game')
  await pupil.fill('The whole word', 'island\n')
  await pupil.press('See summary')
  await pupil.sees('Ada guessed 1 of 1 word')
  await teacher.sees('Finished · 1 of 1')
  await teacher.look('results')
  t.pass('a list is shared and played, and its author follows it live')
}

async function playInARoom(t: Test, site: string, host: Person, guest: Person) {
  await host.open(`${site}/rooms`)
  await host.press(/^With a class/)
  const code = await host.waitFor(() => document.querySelector('.code')?.textContent)
  await guest.open(`${site}/join`)
  await guest.fill('Code', `${code}\n`)
  await guest.fill('Your name', 'Ada\n')
  await host.sees('Ada')
  await host.look('lobby')

  await host.press('Start')
  await guest.tap('g')
  await host.seesBoard('---g------g')
  await guest.open(await guest.address())
  await guest.seesBoard('---g------g')
  await host.look('big-screen')
  await guest.look('vote')
  await guest.fill('The whole word', 'programming\n')
  await host.sees('Ada solved it!')
  await host.press('End the match')
  await host.press('End the match', 'dialog button')
  await guest.sees('Ada wins!')
  await host.look('podium')
  t.pass('a room is joined by its code, and its match outlasts a reload')
}

/** What nginx passes on is the same for every engine, so one walks all the way behind it. */
export async function testWholePath(name: keyof typeof ENGINES, { isWholeOverHttps = false } = {}) {
  const { start, isInstalled, packages } = ENGINES[name]
  fileNeeds(Boolean(isInstalled), `Install ${packages} to run this test`)
  const timeout = 600_000
  file.setTimeout(2 * timeout)

  const newWindow = await start(file, await startNameProxy(file))
  const teacher = new Person(await newWindow({ width: 1024, height: 768 }), `${name}-teacher`)
  const pupil = new Person(await newWindow({ width: 500, height: 800 }), `${name}-pupil`)

  async function walk(t: Test, site: string, isWhole = true) {
    await followAGame(t, site, pupil, teacher)
    if (isWhole) {
      await finishTheGame(t, site, pupil, teacher)
      await playAList(t, site, teacher, pupil)
      await playInARoom(t, site, teacher, pupil)
    }
    t.same([await teacher.errors(), await pupil.errors()], ['', ''], 'nothing was thrown')
  }

  await file.test('over plain HTTP', { timeout }, async (t) => {
    const server = await startServer(t, { lists })
    await walk(t, `http://${OTHER_HOST}:${server.port}`)
    t.same(await pupil.run(() => [isSecureContext, 'serviceWorker' in navigator]), [false, false])
  })

  await file.test('over HTTPS behind nginx', { ...needsNginx(), timeout }, async (t) => {
    const port = await freePort()
    const site = `https://${SECURE_HOST}:${port}`
    const server = await startServer(t, { lists, flags: ['--trust-proxy', '--public-url', site] })
    const proxy = await startNginx(t, port, server.port)
    await walk(t, site, isWholeOverHttps)

    await pupil.waitFor(() => navigator.serviceWorker.controller !== null)
    await server.stop()
    await pupil.open(`${site}/help`)
    await pupil.sees('You can read the help now')
    t.pass('a stored page stands in for nginx’s 502')
    await proxy.stop()
    await pupil.open(`${site}/daily`)
    await pupil.sees('Playing needs a network')
    await pupil.look('offline')
    t.pass('and opens with no network')
  })
}
