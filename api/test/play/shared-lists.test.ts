import t from 'tap'
import { startApp } from '../support/app.js'
import { connect } from '../support/subscribers.js'

const { client, url } = await startApp(t)

const SHARE = `mutation ($text: String!, $language: String! = "en", $maxAttempts: Int) {
  shareList(name: "Week 3", text: $text, language: $language, maxAttempts: $maxAttempts) {
    sharedList { wordsAndClues { word } maxAttempts wordList { id size language } }
    skipped { line text reason }
  }
}`
const RESULTS = `query ($id: ID!) {
  standings(resultsId: $id) { name played }
  answers(resultsId: $id) { nodes { word isWon } }
}`
const NO_RESULTS = { standings: null, answers: null }
const DELETE = 'mutation ($id: ID!) { deleteSharedList(id: $id) { deletedId } }'

async function someone(name?: string) {
  const player = client()
  await player.signUp(name)
  return player
}

t.test('a list is read as a file is, and says what was skipped', async (t) => {
  const text = 'clue;word\r\nett djur;RÄV\r\nfor kort;x\r\n;кот\r\n'
  const { shareList } = await (await someone()).ask(SHARE, { text, language: 'sv', maxAttempts: 4 })
  t.has(shareList, {
    sharedList: {
      wordsAndClues: [{ word: 'räv' }],
      maxAttempts: 4,
      wordList: { size: 1, language: 'sv' },
    },
    skipped: [
      { line: 3, text: 'x', reason: 'fewer than 2 letters' },
      { line: 4, text: 'кот', reason: 'a letter outside the alphabet' },
    ],
  })
  const game = await client().start({ wordListId: shareList.sharedList.wordList.id })
  t.has(game, { board: '---', clue: 'ett djur', attemptsLeft: 4, position: 1 })
})

t.test("an author's words are not censored", async (t) => {
  const { shareList } = await (await someone()).ask(SHARE, { text: 'shit' })
  t.same(shareList.sharedList.wordsAndClues, [{ word: 'shit' }])
})

t.test('a list that cannot be played is refused with the cause', async (t) => {
  const author = await someone()
  for (const [variables, message] of [
    [{ text: ' \n' }, /Type a word/],
    [{ text: 'x' }, /fewer than 2 letters/],
    [{ text: 'cat', language: 'xx' }, /sv \(Swedish\)/],
    [{ text: 'cat', maxAttempts: 27 }, /1 to 26/],
  ]) {
    await t.rejects(author.ask(SHARE, variables), { code: 'BAD_USER_INPUT', message })
  }
  t.same((await author.ask('{ mySharedLists { resultsId } }')).mySharedLists, [])
})

t.test('each word is played once, and the place is kept', async (t) => {
  const { id, resultsId } = await (await someone()).share('ant\nbee\ncat')
  const player = await someone('Player')
  const ordinary = await player.start()

  const words = []
  for (const position of [1, 2, 3]) {
    const game = await player.start({ wordListId: id })
    t.has(game, { position, endedGame: null })
    t.has(await player.start({ wordListId: id }), { id: game.id, position, version: 2 })
    words.unshift((await player.giveUp()).word)
  }
  t.same(words.toSorted(), ['ant', 'bee', 'cat'])
  await t.rejects(player.start({ wordListId: id }), { code: 'LIST_FINISHED' })
  t.equal((await player.game(ordinary.id)).status, 'IN_PROGRESS')

  t.same(await client().ask(RESULTS, { id: resultsId }), {
    standings: [{ name: 'Player', played: 3 }],
    answers: { nodes: words.map((word) => ({ word, isWon: false })) },
  })
  const { me } = await player.ask('{ me { currentGame { status review { solverMisses } } } }')
  t.strictSame(me.currentGame, { status: 'LOST', review: null })
})

t.test("a player cannot change the author's terms", async (t) => {
  const { id } = await (await someone()).share('ant')
  for (const options of [{ maxAttempts: 26 }, { mode: 'EVIL' }, { difficulty: 'EASY' }]) {
    await t.rejects(client().start({ wordListId: id, ...options }), { code: 'BAD_USER_INPUT' })
  }
})

t.test('the play link leads to neither the words nor the results', async (t) => {
  const { id, resultsId } = await (await someone()).share('ant')
  const player = await someone()
  t.strictSame(await player.ask(RESULTS, { id }), NO_RESULTS)
  t.equal((await connect(t, url)({ resultsId: id }).refusal()).code, 'NOT_FOUND')
  t.equal((await connect(t, url)({ playerId: id }).refusal()).code, 'NOT_FOUND')
  t.same((await player.ask('{ mySharedLists { resultsId } }')).mySharedLists, [])
  await t.rejects(player.start({ wordListId: resultsId }), { code: 'NOT_FOUND' })
  await t.rejects(player.ask(DELETE, { id }), { code: 'FORBIDDEN' })
})

t.test('deleting a list ends its links, but not its games or their scores', async (t) => {
  const author = await someone()
  const { id, resultsId } = await author.share('ant')
  const player = client()
  const game = await player.start({ wordListId: id })
  const results = connect(t, url)({ resultsId })
  await results.received(1)

  await author.ask(DELETE, { id })
  t.equal((await results.refusal()).code, 'NOT_FOUND')
  t.strictSame(await author.ask(RESULTS, { id: resultsId }), NO_RESULTS)
  await t.rejects(client().start({ wordListId: id }), { code: 'NOT_FOUND' })

  t.has((await player.guess('ant')).game, { status: 'WON', player: { totalScore: 1 } })
  t.same((await player.ask('{ myGames { nodes { id wordList { name size } } } }')).myGames.nodes, [
    { id: game.id, wordList: { name: 'Spelling', size: null } },
  ])
})

t.test('a word ends as its author spelt it', async (t) => {
  const player = await someone()
  const { id } = await player.share('New York\ncity')
  const endings = []
  while (endings.length < 2) {
    await player.start({ wordListId: id })
    const { game } = (await player.ask('mutation { giveUp { game { word spelling } } }')).giveUp
    endings.push(`${game.word}: ${game.spelling}`)
  }
  t.same(endings.sort(), ['city: city', 'new york: New York'])
})
