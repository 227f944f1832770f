import t from 'tap'
import { startServer } from '../../api/test/support/command.js'
import { launchBrowser } from './support/browser.js'
import { boardIs, guessWord, key, shows } from './support/game.js'
import {
  announcements,
  everywhere,
  heading,
  overflowOf,
  push,
  roomsOn,
  standings,
} from './support/rooms.js'

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'fruit.txt': 'banana' } })
const host = roomsOn(server, visit)

await t.test('a match by vote', async (t) => {
  const { screen, join } = await host(t, 'style: VOTE, rounds: 1')
  const [ann, ben, cy] = [await join('Ann'), await join('Ben'), await join('Cy')]
  const all = [screen, ann, ben, cy]
  await push(screen, 'Start')
  await everywhere([ann, ben, cy], (page) => heading(page, /^Vote for a letter, /))
  const heard = await everywhere([screen, cy], announcements)

  await key(ann, 'z').tap()
  await shows(screen, 'z: 1 vote')
  await key(ann, 'n').tap()
  await heading(ann, 'You voted for “n”')
  await ben.keyboard.press('N')
  await everywhere(all, (page) => shows(page, 'n: 2 votes'))
  await shows(screen, '2 of 3 voted')
  t.same(await everywhere([screen, cy], announcements), heard, 'no vote is read out to others')
  t.same(
    await everywhere(all, overflowOf),
    all.map(() => [0, 0]),
  )
  await ann.reload()
  await heading(ann, 'You voted for “n”')
  t.equal(await key(ann, 'n').getAttribute('aria-pressed'), 'true')

  await key(cy, 'e').tap()
  await everywhere(all, (page) => shows(page, '“n” won the vote: 2 points for each who chose it.'))
  t.match((await announcements(cy)).at(-1), /won the vote.*blank, blank, n.*Vote for a letter, Cy/)
  t.same(await standings(screen), ['Ann 2', 'Ben 2', 'Cy 0'])

  await guessWord(ben, 'canine')
  await heading(ben, 'Wrong word. Wait for the next vote.')
  await key(ann, 'x').tap()
  await shows(screen, 'x: 1 vote')
  await push(screen, 'End the vote')
  await everywhere(all, (page) => shows(page, '9 attempts left'))
  await guessWord(cy, 'banana')
  await heading(cy, 'Right! Keep it secret until the vote ends.')
  await boardIs(screen, '--n-n-')
  await push(screen, 'End the vote')
  await everywhere(all, (page) => heading(page, 'Cy solved it!'))
  await push(screen, 'See who won')
  await everywhere(all, (page) => heading(page, 'Cy wins!'))
})

await t.test('a race, in which each sees only their own letters', async (t) => {
  const { screen, join, url } = await host(t, 'style: RACE, rounds: 1, maxAttempts: 2')
  const [ann, ben, cy] = [await join('Ann'), await join('Ben'), await join('Cy')]
  const all = [screen, ann, ben, cy]
  await push(screen, 'Start')
  await heading(ann, 'Go, Ann!')
  const secondTab = await ann.context().newPage()
  await secondTab.goto(url)
  await heading(secondTab, 'Go, Ann!')

  await ann.keyboard.type('an')
  await everywhere([ann, secondTab], (page) => boardIs(page, '-anana'))
  await screen.getByRole('img', { name: '5 of 6 letters' }).waitFor()
  await everywhere([screen, ben], (page) => boardIs(page, '------'))
  t.same(
    await everywhere(all, overflowOf),
    all.map(() => [0, 0]),
  )

  await heading(screen, 'Who will solve it first?')

  await server.stop()
  await server.start()
  await guessWord(ben, 'banana')
  await heading(ben, 'Solved! You are number 1.')
  await shows(screen, 'No. 1')
  await heading(screen, 'Who will solve it next?')
  await cy.keyboard.type('xy')
  await heading(cy, 'You are out of attempts')
  await boardIs(cy, '------')

  await ann.reload()
  await boardIs(ann, '-anana')
  await key(ann, 'b').tap()
  await everywhere(all, (page) => heading(page, 'Ben was first!'))
  await cy.getByRole('img', { name: 'The word: banana' }).waitFor()
  t.same(await standings(screen), ['Ben 5', 'Ann 4', 'Cy 0'])
  await push(screen, 'See who won')
  await everywhere(all, (page) => heading(page, 'Ben wins!'))
})
