import t from 'tap'
import { listOf, startApp } from '../support/app.js'
import type { Client } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { wordOf } from '../support/lists.js'

const FIELDS = `id kind mode status board position category maxAttempts attemptsLeft word
  wordList { id } climb { height isOver nextAttempts summit previousBest }
  player { totalScore stats { bestClimb } }`

/** Of one shape, and all of `a` to `j`: so `qxz` miss, and no word needs more than ten guesses. */
const WORDS = Array.from({ length: 40 }, (_, n) => wordOf(100 + n))
const clueOf = (word: string) => ({ word, clue: word, paidClue: word, definition: `a ${word}` })
const lists = () => [listOf('test', WORDS.map(clueOf)), listOf('pair', ['ab', 'cd'].map(clueOf))]

async function start(player: Client, wordListId?: string) {
  const { startGame } = await player.ask(
    `mutation ($wordListId: ID) {
      startGame(options: { mode: CLIMB, wordListId: $wordListId }) { token game { ${FIELDS} clue } }
    }`,
    { wordListId },
  )
  player.token ??= startGame.token
  return startGame.game
}

const read = async (player: Client, { id }) =>
  (await player.ask(`query ($id: ID!) { game(id: $id) { ${FIELDS} } }`, { id })).game

/** Each word's clue is the word itself. */
async function win(player: Client, misses = '', wordListId?: string) {
  const game = await start(player, wordListId)
  for (const text of [...misses, game.clue]) await player.guess(text, game.id)
  return read(player, game)
}

const wordsOf = async (player: Client, { id }) =>
  (await player.ask('query ($id: ID!) { myClimbWords(gameId: $id) { word definition } }', { id }))
    .myClimbWords

for (const { name, options, newAddress } of DATABASES) {
  t.test(
    `a climb has one pool of attempts and outlives a restart on ${name}`,
    options,
    async (t) => {
      const address = await newAddress()
      const first = await startApp(t, { address, lists: lists(), defaultAttempts: 3 })
      const player = first.client()
      const foot = await start(player)
      t.has(foot, { kind: 'CLIMB', mode: 'CLIMB', position: 1, maxAttempts: 10 })
      t.has(foot.climb, { height: 0, isOver: false, nextAttempts: null, summit: 40 })

      const one = await win(player, 'q')
      t.has(one, { id: foot.id, climb: { height: 1, isOver: false, nextAttempts: 10 } })
      const two = await win(player, 'qxzklmn')
      t.has(two, { maxAttempts: 10, attemptsLeft: 3, climb: { height: 2, nextAttempts: 7 } })

      await first.stop()
      const { client } = await startApp(t, { address, lists: lists() })
      const elsewhere = client(player.token)
      const [third, twin] = await Promise.all([start(elsewhere), start(elsewhere)])
      t.has(third, { id: twin.id, position: 3, maxAttempts: 7, climb: { height: 2 } })

      await elsewhere.ask('mutation { takeHint(kind: LETTER) { game { id } } }')
      for (const letter of 'qxzklm') await elsewhere.guess(letter)
      const fall = await read(elsewhere, third)
      t.has(fall, { status: 'LOST', climb: { height: 2, isOver: true, nextAttempts: null } })
      t.same(fall.player, { totalScore: 1, stats: { bestClimb: 2 } })

      const again = await win(elsewhere)
      t.has(again, { position: 1, maxAttempts: 10, climb: { height: 1, previousBest: 2 } })
      t.equal(again.player.stats.bestClimb, 2)
      t.same(
        await wordsOf(elsewhere, fall),
        [one, two, fall].map(({ word }) => ({ word, definition: `a ${word}` })),
      )
      t.equal((await wordsOf(elsewhere, again)).length, 1)

      const stranger = client()
      await stranger.signUp()
      t.same(await wordsOf(stranger, fall), [], 'a watcher cannot read the words before')
    },
  )
}

t.test('a climb stands beside the ordinary game, and beside one on another list', async (t) => {
  const player = (await startApp(t, { lists: lists() })).client()
  const underWay = async () => (await player.ask('{ myClimb { id } }')).myClimb?.id
  t.equal(await underWay(), undefined)
  const ordinary = await player.start()
  await player.guess('q')
  const won = await win(player)
  t.equal(await underWay(), won.id)
  t.equal((await player.game(ordinary.id)).status, 'IN_PROGRESS')

  const second = await start(player)
  await player.start()
  t.has(await win(player, '', 'pair'), { position: 1 })
  t.has(await start(player), { position: 2, wordList: { id: 'pair' } }, 'the latest is the default')
  await player.giveUp()
  t.equal(await underWay(), undefined)
  t.has(await start(player), { id: second.id, status: 'IN_PROGRESS' })
})

t.test('the last word of a list is its summit', async (t) => {
  const player = (await startApp(t, { lists: lists() })).client()
  const [one, two] = [await win(player, '', 'pair'), await win(player, '', 'pair')]
  t.not(one.word, two.word)
  t.has(two, { status: 'WON', climb: { height: 2, isOver: true, nextAttempts: null } })
  t.has(await start(player, 'pair'), { position: 1, climb: { previousBest: 2 } })
})

t.test('a climb whose list has shrunk below it begins anew', async (t) => {
  const { client, address, stop } = await startApp(t, { lists: lists() })
  const player = client()
  const { word } = await win(player)
  await stop()
  const after = await startApp(t, { address, lists: [listOf('test', [word])] })
  t.has(await start(after.client(player.token)), { position: 1, climb: { summit: 1 } })
})

t.test('the fifth word is evil, and hides in no word of the climb', async (t) => {
  const words = ['bat', 'cat', 'hat', 'mat', 'rat']
  const player = (await startApp(t, { lists: [listOf('test', words.map(clueOf))] })).client()
  const left = new Set(words)
  while (left.size > 1) left.delete((await win(player)).word)

  const evil = await start(player)
  t.has(evil, { kind: 'CLIMB', mode: 'EVIL', position: 5, clue: null })
  await t.rejects(player.ask('mutation { takeHint(kind: LETTER) { game { id } } }'), {
    reason: 'NO_HINTS_IN_EVIL_MODE',
  })
  t.has((await player.guess([...left][0])).game, { status: 'WON' })
})

t.test('the same guesses meet another evil word in the next climb', async (t) => {
  const list = listOf('test', [...WORDS.map(clueOf), 'bbbbbbbbb', 'ccccccccc'])
  // Ranked last, the long words come up only as evil ones.
  list.ranked = async () => list.words
  const player = (await startApp(t, { lists: [list] })).client()
  async function meetEvil() {
    for (let won = 0; won < 4; won++) await win(player)
    await start(player)
    return (await player.guess('b')).game
  }
  t.has(await meetEvil(), { status: 'IN_PROGRESS' })
  t.has(await player.giveUp(), { word: 'ccccccccc' })
  t.has(await meetEvil(), { status: 'WON', word: 'bbbbbbbbb' })
})

t.test('a climb sets its own terms, on an installed list', async (t) => {
  const player = (await startApp(t)).client()
  await player.signUp()
  const { id } = await player.share('cat\ndog')
  const refused = [{ maxAttempts: 26 }, { difficulty: 'EASY' }, { category: 'food' }]
  for (const option of [...refused, { date: '2026-01-01' }, { wordListId: id }]) {
    await t.rejects(player.start({ mode: 'CLIMB', ...option }), { reason: 'CONFLICTING_ARGUMENTS' })
  }
  await t.rejects(start(player, 'nothing'), { reason: 'UNKNOWN_LIST' })
})

t.test('the first word of a built-in list names its category', async (t) => {
  const player = (await startApp(t)).client()
  t.match(await start(player, 'builtin/sv'), { category: /\p{L}/u })
})
