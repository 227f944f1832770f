import t from 'tap'
import { Catalogue } from '../../words/catalogue.js'
import { listOf, startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'

const daily = (date?: string, wordListId?: string) => ({ mode: 'DAILY', date, wordListId })
const [SPANISH, GERMAN] = ['builtin/es', 'builtin/de']
const dateIn = (timeZone: string, time: number) =>
  new Intl.DateTimeFormat('sv', { timeZone }).format(time)

async function startAt(t, moment: string, address?: string) {
  const clock = { time: Date.parse(moment) }
  const running = await startApp(t, { now: () => clock.time, address })

  /** Someone else gives up, which shows the word. */
  async function wordOn(date: string, list?: string) {
    const scout = running.client()
    return (await scout.giveUp((await scout.start(daily(date, list))).id)).word
  }
  async function win(player, date: string, list?: string) {
    await player.start(daily(date, list))
    await player.guess(await wordOn(date, list))
  }
  return { ...running, clock, wordOn, win }
}

const streakOf = async (player) =>
  (await player.ask('{ me { stats { dailyStreak } } }')).me.stats.dailyStreak

t.test("a date's word survives a restart and a change of dictionary", async (t) => {
  const { wordOn, stop, address, clock } = await startAt(t, '2026-03-10T12:00Z')
  const word = await wordOn('2026-03-10')
  t.equal(await wordOn('2026-03-10'), word)
  t.not(await wordOn('2026-03-11'), word)

  await stop()
  const catalogue = new Catalogue([], [listOf('builtin', ['zzz'])])
  const player = (await startApp(t, { address, catalogue, now: () => clock.time })).client()
  t.equal((await player.start(daily())).date, '2026-03-10')
  t.match(await player.giveUp(), { word, definition: /\w/ })
})

t.test('each installation draws its own words', async (t) => {
  const drawn = []
  while (drawn.length < 2) {
    const { wordOn } = await startAt(t, '2026-03-10T12:00Z')
    drawn.push([await wordOn('2026-03-09'), await wordOn('2026-03-10'), await wordOn('2026-03-11')])
  }
  t.notSame(drawn[0], drawn[1])
})

t.test('a far date, or any other option, is refused', async (t) => {
  const player = (await startAt(t, '2026-03-10T23:59Z')).client()
  for (const options of [
    { date: '2026-03-08' },
    { date: '2026-03-12' },
    { maxAttempts: 5 },
    { wordListId: 'test' },
    { wordListId: 'nothing' },
    { category: 'food' },
    { difficulty: 'EASY' },
  ]) {
    await t.rejects(player.start({ mode: 'DAILY', ...options }), { code: 'BAD_USER_INPUT' })
  }
  await t.rejects(player.start(daily('2026-02-30')), { code: 'INVALID_REQUEST', message: /Date/ })
})

t.test('asking again gives the same game, beside the ordinary one', async (t) => {
  const player = (await startAt(t, '2026-03-10T12:00Z')).client()
  const ordinary = await player.start()
  const { id, endedGame } = await player.start(daily())
  t.equal(endedGame, null)
  t.has(await player.start(daily()), { id, version: 2 })

  t.equal((await player.giveUp()).id, id)
  t.has(await player.start(daily()), { id, status: 'LOST', player: { totalScore: -1 } })
  t.equal((await player.game(ordinary.id)).status, 'IN_PROGRESS')
})

t.test('a game can be finished after midnight, until the next is started', async (t) => {
  const { client, clock, wordOn } = await startAt(t, '2026-03-10T23:59:59Z')
  const [finisher, leaver] = [client(), client()]
  await finisher.start(daily())
  const { id } = await leaver.start(daily())
  await leaver.guess('e')

  clock.time += 2000
  t.equal((await finisher.guess(await wordOn('2026-03-10'))).game.status, 'WON')
  t.has(await leaver.start(daily()), {
    date: '2026-03-11',
    endedGame: { id, status: 'ABANDONED', word: null },
    player: { totalScore: 0 },
  })
})

t.test('Auckland and Los Angeles each get the word of their own date', async (t) => {
  const { client, clock } = await startAt(t, '2026-03-10T20:00Z')
  async function playIn(zone: string) {
    const player = client()
    return player.giveUp((await player.start(daily(dateIn(zone, clock.time)))).id)
  }
  const auckland = await playIn('Pacific/Auckland')
  const losAngeles = await playIn('America/Los_Angeles')
  t.same([auckland.date, losAngeles.date], ['2026-03-11', '2026-03-10'])
  t.not(auckland.word, losAngeles.word)

  clock.time = Date.parse('2026-03-12T06:59Z')
  t.has(await playIn('America/Los_Angeles'), { date: '2026-03-11', word: auckland.word })
})

t.test('a streak runs through a change of clocks, and ends with a missed date', async (t) => {
  const { client, clock, win } = await startAt(t, '2026-03-07T00:00Z')
  const player = client()
  // Los Angeles's 8 March has 23 hours, and these wins are up to 47 hours apart.
  for (const moment of ['03-07T00:01-08:00', '03-08T23:59-07:00', '03-09T00:01-07:00']) {
    clock.time = Date.parse(`2026-${moment}`)
    await win(player, dateIn('America/Los_Angeles', clock.time))
  }
  clock.time = Date.parse('2026-03-10T23:59-07:00')
  t.equal(await streakOf(player), 3)

  clock.time = Date.parse('2026-03-11T12:00-07:00')
  t.equal(await streakOf(player), 0)
  await win(player, '2026-03-11')
  t.equal(await streakOf(player), 1)
})

t.test('dates won out of order join up, and a loss ends the streak', async (t) => {
  const { client, win } = await startAt(t, '2026-03-10T12:00Z')
  const player = client()
  await win(player, '2026-03-10')
  await win(player, '2026-03-09')
  t.equal(await streakOf(player), 2)
  await player.giveUp((await player.start(daily('2026-03-11'))).id)
  t.equal(await streakOf(player), 0)
})

for (const { name, options, newAddress } of DATABASES) {
  t.test(`each language has its own word and game on ${name}`, options, async (t) => {
    const { client, wordOn } = await startAt(t, '2026-03-10T12:00Z', await newAddress())
    const player = client()
    const lists = [undefined, SPANISH, GERMAN]
    const games = []
    for (const list of lists) games.push(await player.start(daily(undefined, list)))
    t.equal(new Set(games.map(({ id }) => id)).size, 3)
    t.has(await player.start(daily(undefined, 'builtin')), { id: games[0].id, version: 2 })

    const MINE =
      'query ($list: ID = "builtin") { myGames(wordListId: $list) { nodes { id word date wordList { language } } } }'
    for (const [index, list] of lists.entries()) {
      const { id, word } = await player.giveUp(games[index].id)
      t.equal(word, await wordOn('2026-03-10', list))
      const wordList = { language: ['en', 'es', 'de'][index] }
      t.same((await player.ask(MINE, { list })).myGames.nodes, [
        { id, word, date: '2026-03-10', wordList },
      ])
    }
    t.same((await player.ask(MINE, { list: 'builtin/fr' })).myGames.nodes, [])
  })
}

t.test('a daily word keeps its spelling for later players', async (t) => {
  const german = listOf(GERMAN, [{ word: 'bär', spelling: 'Bär' }], 'de')
  const { client } = await startApp(t, { catalogue: new Catalogue([], [german]) })
  for (const player of [client(), client()]) {
    await player.start(daily(undefined, GERMAN))
    t.same((await player.ask('mutation { giveUp { game { spelling } } }')).giveUp.game, {
      spelling: 'Bär',
    })
  }
})

t.test('a win in any language carries the streak, whatever is lost that day', async (t) => {
  const { client, win } = await startAt(t, '2026-03-10T12:00Z')
  const player = client()
  const lose = async (date, list) => player.giveUp((await player.start(daily(date, list))).id)

  await win(player, '2026-03-09')
  await win(player, '2026-03-10', SPANISH)
  await win(player, '2026-03-10', GERMAN)
  await lose('2026-03-10')
  t.equal(await streakOf(player), 2)

  await lose('2026-03-11', SPANISH)
  t.equal(await streakOf(player), 0)
  await win(player, '2026-03-11', GERMAN)
  t.equal(await streakOf(player), 3)
})
