// All that a client needs to word a game by itself.
import { readFileSync } from 'node:fs'
import t from 'tap'
import { REASONS } from '../../rules/refusal.js'
import { listOf, startApp } from '../support/app.js'

const { client } = await startApp(t, {
  lists: [listOf('test', [{ word: 'programming', paidClue: 'writing software' }])],
})

t.test('a game says what kind it is, and is found while it is unfinished', async (t) => {
  const player = client()
  const unfinished = async (id?: string) =>
    (await player.ask('query ($id: ID) { myUnfinishedGame(wordListId: $id) { id kind } }', { id }))
      .myUnfinishedGame
  t.equal(await unfinished(), null, 'without a player')

  const ordinary = await player.start({ mode: 'EVIL' })
  const list = await player.share('owl')
  const shared = await player.start({ wordListId: list.id })
  await player.start({ mode: 'DAILY' })
  t.same(await unfinished(), { id: ordinary.id, kind: 'ORDINARY' })
  t.same(await unfinished('builtin'), { id: ordinary.id, kind: 'ORDINARY' })
  t.same(await unfinished(list.id), { id: shared.id, kind: 'SHARED' })
  t.same((await player.ask('{ me { currentGame { kind } } }')).me.currentGame, { kind: 'DAILY' })

  await player.giveUp(ordinary.id)
  t.equal(await unfinished(), null)
})

t.test('a game says what its last change was, and the score that it ended on', async (t) => {
  const player = client()
  const state = async () =>
    (await player.ask('{ me { currentGame { lastChange totalScoreAtEnd } } }')).me.currentGame
  const { id } = await player.start()
  t.same(await state(), { lastChange: 'STARTED', totalScoreAtEnd: null })
  await player.guess('g')
  t.has(await state(), { lastChange: 'GUESSED' })
  await player.ask('mutation { takeHint(kind: CLUE) { game { id } } }')
  t.has(await state(), { lastChange: 'CLUE_TAKEN' })
  await player.giveUp()
  t.same(await state(), { lastChange: 'QUIT', totalScoreAtEnd: -1 })

  await player.start({ mode: 'DAILY' })
  await player.start({ mode: 'DAILY' })
  t.has(await state(), { lastChange: 'RESUMED' })
  await player.giveUp()
  t.same((await player.ask(`{ game(id: "${id}") { totalScoreAtEnd } }`)).game, {
    totalScoreAtEnd: -1,
  })
})

t.test('a game says whether it has a clue to give', async (t) => {
  const entries = {
    paid: { word: 'owl', paidClue: 'a bird' },
    free: { word: 'owl', paidClue: 'a bird', clue: 'it hoots' },
    none: { word: 'owl' },
  }
  const lists = Object.entries(entries).map(([id, entry]) => listOf(id, [entry]))
  const player = (await startApp(t, { lists })).client()
  const hasClue = async () =>
    (await player.ask('{ me { currentGame { hasHiddenClue } } }')).me.currentGame.hasHiddenClue

  for (const options of [{ wordListId: 'free' }, { wordListId: 'none' }, { mode: 'EVIL' }]) {
    await player.start(options)
    t.equal(await hasClue(), false, JSON.stringify(options))
  }
  await player.start({ wordListId: 'paid' })
  t.equal(await hasClue(), true)
  await player.ask('mutation { takeHint(kind: CLUE) { game { id } } }')
  t.equal(await hasClue(), false, 'once it shows')
})

t.test('a guess comes back as it counted, also when it is a repeat', async (t) => {
  const player = client()
  await player.start()
  const guess = async (text: string) =>
    (await player.ask(`mutation { guess(text: "${text}") { outcome guess { text isHit } } }`)).guess
  t.same(await guess('Ó'), { outcome: 'HIT', guess: { text: 'o', isHit: true } })
  t.same(await guess('z'), { outcome: 'MISS', guess: { text: 'z', isHit: false } })
  t.same(await guess('o'), { outcome: 'REPEATED', guess: { text: 'o', isHit: true } })
})

t.test('a refusal has a reason and its values, and a skipped line has a code', async (t) => {
  const player = client()
  await t.rejects(player.guess('e'), { code: 'UNAUTHENTICATED', reason: 'NO_CREDENTIALS' })
  await player.start()
  await t.rejects(player.guess('ж'), {
    code: 'INVALID_GUESS',
    reason: 'FOREIGN_LETTER',
    values: { letter: 'ж', language: 'en' },
  })
  await t.rejects(player.signUp('n'.repeat(41)), { reason: 'NAME_TOO_LONG', values: { limit: 40 } })
  await t.rejects(player.ask('{ nonsense }'), { reason: 'INVALID_DOCUMENT' })

  const share = 'mutation { shareList(name: "L", text: "owl\\nx") { skipped { line code } } }'
  t.same((await player.ask(share)).shareList.skipped, [{ line: 2, code: 'TOO_SHORT' }])
})

t.test('the manual lists every reason beside its code', async (t) => {
  const rows = readFileSync('docs/api.md', 'utf8').split('\n- ')
  for (const [code, reasons] of Object.entries(REASONS)) {
    const row = rows.find((line) => line.startsWith(`**\`${code}\`**`)) ?? ''
    const unlisted = reasons.filter((reason) => !row.includes(`\`${reason}\``))
    t.same(unlisted, [], code)
  }
})
