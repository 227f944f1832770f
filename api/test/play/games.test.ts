import t from 'tap'
import { listOf, startApp } from '../support/app.js'

t.test('a win scores a point and a loss takes one, below zero too', async (t) => {
  const player = (await startApp(t)).client()
  t.match(await player.start(), { board: '-----------', attemptsLeft: 10, version: 1, word: null })
  t.match(await player.guess('g'), { outcome: 'HIT', game: { board: '---g------g', word: null } })
  t.match(await player.guess('x'), { outcome: 'MISS', game: { attemptsLeft: 9 } })
  t.match(await player.guess('Programming'), {
    outcome: 'HIT',
    message: 'Congratulations, you win! The word was "programming". Your total score is 1.',
    game: { status: 'WON', board: 'programming', word: 'programming', player: { totalScore: 1 } },
  })

  for (const totalScore of [0, -1]) {
    await player.start({ maxAttempts: 1 })
    t.match(await player.guess('x'), {
      outcome: 'MISS',
      message: `Game over; you lose. The word was "programming". Your total score is ${totalScore}.`,
      game: { status: 'LOST', board: '-----------', player: { totalScore } },
    })
  }
  const query = '{ me { stats { wins losses currentStreak bestStreak winsByAttemptsUsed } } }'
  t.same((await player.ask(query)).me.stats, {
    wins: 1,
    losses: 2,
    currentStreak: 0,
    bestStreak: 1,
    winsByAttemptsUsed: [0, 1],
  })
})

t.test('a retry is safe, even after the game has been replaced', async (t) => {
  const player = (await startApp(t)).client()
  const { id } = await player.start({ maxAttempts: 1 })
  const { game } = await player.guess('x', id)
  const next = await player.start()

  t.match(await player.guess('x', id), { outcome: 'REPEATED', game })
  t.same(await player.giveUp(id), game)
  await t.rejects(player.guess('y', id), { code: 'GAME_OVER' })
  t.match(await player.game(next.id), { version: 1, player: { totalScore: -1 } })
})

t.test('a new game ends the one before: abandoned if untouched, else lost', async (t) => {
  const player = (await startApp(t)).client()
  t.equal((await player.start()).endedGame, null)
  t.has((await player.start()).endedGame, { status: 'ABANDONED', word: null, definition: null })
  await player.guess('g')
  t.has(await player.start({ mode: 'EVIL' }), {
    endedGame: { status: 'LOST', word: 'programming' },
    player: { totalScore: -1 },
  })
})

t.test('a refused start changes nothing', async (t) => {
  const { client, database } = await startApp(t)
  const player = client()
  const { id } = await player.start()
  const { game } = await player.guess('g')

  for (const [options, code] of [
    [{ maxAttempts: 0 }, 'BAD_USER_INPUT'],
    [{ maxAttempts: 27 }, 'BAD_USER_INPUT'],
    [{ date: '2026-01-01' }, 'BAD_USER_INPUT'],
    [{ category: 'animals' }, 'NO_MATCHING_WORD'],
    [{ wordListId: 'builtin', category: 'spaceships' }, 'NO_MATCHING_WORD'],
    [{ wordListId: 'unknown' }, 'NOT_FOUND'],
  ]) {
    await t.rejects(player.start(options), { code }, JSON.stringify(options))
    await t.rejects(client().start(options), { code })
  }
  t.same(await player.game(id), game)
  t.equal((await database.all('SELECT id FROM players', [])).length, 1)
})

t.test('only its player can move in a game', async (t) => {
  const { client } = await startApp(t)
  const { id } = await client().start()
  const other = client()
  await t.rejects(other.guess('g', id), { code: 'UNAUTHENTICATED' })

  await other.signUp()
  await t.rejects(other.guess('g', id), { code: 'FORBIDDEN' })
  await t.rejects(other.giveUp(id), { code: 'FORBIDDEN' })
  await t.rejects(other.guess('g'), { code: 'NOT_FOUND', message: /startGame/ })
  await t.rejects(other.guess('g', 'unknown'), { code: 'NOT_FOUND' })
  t.equal((await other.game(id)).version, 1)
  t.equal(await other.game('unknown'), null)
})

t.test('the built-in list has categories, levels, clues and definitions', async (t) => {
  const player = (await startApp(t, { lists: [] })).client()
  const { wordLists } = await player.ask('{ wordLists { id categories } }')
  t.equal(wordLists[0].id, 'builtin')

  for (const category of wordLists[0].categories) {
    for (const difficulty of ['EASY', 'MEDIUM', 'HARD']) {
      t.has(await player.start({ category, difficulty }), { category, difficulty, clue: null })
    }
  }
  const { game } = (await player.ask('mutation { takeHint(kind: CLUE) { game { clue } } }'))
    .takeHint
  const lost = await player.giveUp()
  t.match(lost, { attemptsLeft: 9, hintsTaken: ['CLUE'], clue: game.clue, definition: /\w{2}/ })
})

t.test('a short list is dealt out before any word comes again', async (t) => {
  const words = ['ant', 'bee', 'cat', 'dog', 'emu']
  const player = (await startApp(t, { lists: [listOf('five', words)] })).client()
  for (let round = 0; round < 3; round++) {
    const met = []
    while (met.length < words.length)
      met.push((await player.giveUp((await player.start()).id)).word)
    t.same(met.toSorted(), words)
  }
})

t.test('the history is paged, newest first, and can be kept to one list', async (t) => {
  const player = (await startApp(t)).client()
  const ids = []
  for (const wordListId of ['test', 'builtin', 'test', 'test', 'builtin']) {
    ids.unshift((await player.start({ wordListId })).id)
  }
  async function page(variables) {
    const query = `query ($first: Int! = 2, $after: String, $list: ID) {
      myGames(first: $first, after: $after, wordListId: $list) {
        nodes { id } pageInfo { hasNextPage endCursor }
      }
    }`
    const { nodes, pageInfo } = (await player.ask(query, variables)).myGames
    return { ids: nodes.map(({ id }) => id), ...pageInfo }
  }

  const first = await page({})
  await player.start()
  const second = await page({ after: first.endCursor })
  const third = await page({ after: second.endCursor })
  t.same([...first.ids, ...second.ids, ...third.ids], ids)
  t.same([first.hasNextPage, second.hasNextPage, third.hasNextPage], [true, true, false])
  t.same((await page({ list: 'builtin' })).ids, [ids[0], ids[3]])
  await t.rejects(page({ after: 'nonsense' }), { code: 'BAD_USER_INPUT' })
  await t.rejects(page({ first: -1 }), { code: 'BAD_USER_INPUT' })
})
