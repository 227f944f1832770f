import t from 'tap'
import { listOf, startApp } from '../support/app.js'

const RHYMES = ['bat', 'cat', 'hat', 'mat', 'cot']
const REVIEW = `query ($id: ID!) {
  game(id: $id) {
    wordList { name size }
    review { solverMisses steps { guess { text } candidates hitChance bestLetter bestChance } }
  }
}`

/** Stops the app, and starts another on its database with these lists. */
async function restart(t, running, player, lists) {
  await running.stop()
  return (await startApp(t, { address: running.address, lists })).client(player.token)
}

t.test('an evil game keeps its word across a restart', async (t) => {
  const lists = [listOf('rhymes', RHYMES)]
  const running = await startApp(t, { lists })
  let player = running.client()
  await player.start({ mode: 'EVIL' })
  t.match(await player.guess('a'), { outcome: 'HIT', game: { board: '-a-' } })
  t.equal((await player.guess('b')).outcome, 'MISS')

  player = await restart(t, running, player, lists)
  t.equal((await player.guess('cat')).outcome, 'MISS')
  t.equal((await player.guess('h')).outcome, 'MISS', 'a tie is a miss')
  t.match(await player.guess('mat'), { outcome: 'HIT', game: { status: 'WON', word: 'mat' } })
})

t.test('a review comes with the end of the game', async (t) => {
  const player = (
    await startApp(t, { lists: [listOf('rhymes', RHYMES)], random: () => 0 })
  ).client()
  const { id } = await player.start()
  await player.guess('c')
  await player.ask('mutation { takeHint(kind: LETTER) { game { id } } }')
  t.equal((await player.ask(REVIEW, { id })).game.review, null)

  await player.guess('bat')
  t.same((await player.ask(REVIEW, { id })).game.review, {
    solverMisses: 0,
    steps: [
      { guess: { text: 'c' }, candidates: 5, hitChance: 0.4, bestLetter: 't', bestChance: 1 },
      { guess: { text: 'a' }, candidates: 3, hitChance: null, bestLetter: 'a', bestChance: 1 },
      { guess: { text: 'bat' }, candidates: 3, hitChance: 1 / 3, bestLetter: 't', bestChance: 1 },
    ],
  })
})

const reviewOf = async (player, id: string) => (await player.ask(REVIEW, { id })).game.review

t.test('a review counts only the category and difficulty that were played', async (t) => {
  const words = [...RHYMES, 'rat'].map((word) => ({
    word,
    categories: new Map([[['bat', 'cat'].includes(word) ? 'animals' : 'other', {}]]),
  }))
  const player = (await startApp(t, { lists: [listOf('rhymes', words)] })).client()
  for (const [options, candidates] of [
    [{}, 6],
    [{ category: 'other' }, 4],
    [{ difficulty: 'HARD' }, 2],
  ]) {
    const { id } = await player.start(options)
    await player.guess('z')
    await player.giveUp()
    t.match(await reviewOf(player, id), { steps: [{ candidates }] }, JSON.stringify(options))
  }
})

t.test('in evil mode the solver is dodged too', async (t) => {
  const player = (
    await startApp(t, { lists: [listOf('rhymes', RHYMES)], random: () => 0 })
  ).client()
  const { id } = await player.start({ mode: 'EVIL' })
  t.equal((await player.giveUp()).word, 'bat', 'which the solver would find with no miss')
  t.equal((await reviewOf(player, id)).solverMisses, 3, 'b, c and h')
})

t.test('a review survives an edit to its list, even of its own word', async (t) => {
  const running = await startApp(t, { lists: [listOf('rhymes', RHYMES)], random: () => 0 })
  let player = running.client()
  const { id } = await player.start()
  await player.guess('bat')

  player = await restart(t, running, player, [listOf('rhymes', ['cat', 'hat', 'mat'])])
  t.match(await reviewOf(player, id), { steps: [{ candidates: 4, hitChance: 0.25 }] })
})

for (const [change, lists, size] of [
  ['put in another language', [listOf('rhymes', ['hund', 'räv'], 'sv')], 2],
  ['removed', [], null],
]) {
  t.test(`a game outlives a list that is ${change}`, async (t) => {
    const running = await startApp(t, { lists: [listOf('rhymes', RHYMES)] })
    let player = running.client()
    const { id } = await player.start({ mode: 'EVIL' })
    await player.guess('a')

    player = await restart(t, running, player, lists)
    t.match(await player.guess('t'), { outcome: 'HIT', game: { board: '-at' } })
    t.match((await player.giveUp()).word, /^[bchm]at$/)
    t.same((await player.ask(REVIEW, { id })).game, {
      wordList: { name: 'rhymes', size },
      review: null,
    })
  })
}
