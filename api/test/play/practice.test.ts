import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { DAY_MS, HOUR_MS } from '../../rules/calendar.js'
import { LIMITS } from '../../rules/limits.js'
import { listOf, startApp } from '../support/app.js'
import { change, createClass, follow, showCard } from '../support/classes.js'
import type { Client } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { createList, editList } from '../support/lists.js'
import { until } from '../support/until.js'

const START = Date.parse('2026-03-02T09:00:00Z')
const PRACTICE = { mode: 'PRACTICE' }

const counts = async (player: Client) =>
  (await player.ask('{ myPractice { due learning learnt nextDueAt } }')).myPractice
const wordsOf = async (player: Client) =>
  (await player.ask('{ myWords { id word spelling language clue definition stage dueAt } }'))
    .myWords
const spell = async (player: Client, gameId: string, text: string) =>
  (
    await player.ask(
      `mutation ($gameId: ID!, $text: String!) {
        spellWord(gameId: $gameId, text: $text) { isRight word { stage } }
      }`,
      { gameId, text },
    )
  ).spellWord
const drop = (player: Client, id: string) =>
  player.ask(`mutation { dropWord(id: "${id}") { deletedId } }`)

async function lose(player: Client, wordListId?: string) {
  return (await player.giveUp((await player.start({ wordListId })).id)).word
}

async function practise(player: Client, word: string, spelling = word) {
  const { id } = await player.start(PRACTICE)
  assert.equal((await player.guess(word, id)).game.status, 'WON')
  return spell(player, id, spelling)
}

for (const { name, options, newAddress } of DATABASES) {
  t.test(`practice on ${name}`, options, async (t) => {
    let time = START
    const lists = [
      listOf('test', [{ word: 'separate', definition: 'To separate', paidClue: 'To ___' }]),
      ...['cat', 'dog', 'owl'].map((word) => listOf(word, [word])),
    ]
    const address = await newAddress()
    const app = await startApp(t, { address, lists, now: () => time, rateLimit: 0 })

    await t.test('a word goes from lost to learnt, and back if it is missed again', async (t) => {
      const player = app.client()
      t.same(await counts(player), { due: 0, learning: 0, learnt: 0, nextDueAt: null })
      await t.rejects(player.start(PRACTICE), { reason: 'NOTHING_DUE', values: {} })
      await lose(player)
      const ordinary = await player.start()
      const game = await player.start(PRACTICE)
      t.has(game, { mode: 'PRACTICE', clue: 'To ___', attemptsLeft: 10, endedGame: null })
      await player.ask(`mutation { resumeGame(id: "${ordinary.id}") { game { id } } }`)
      t.equal((await player.start(PRACTICE)).id, game.id)
      t.equal((await player.guess('s')).game.id, game.id, 'resumed, it is the current game')
      await t.rejects(spell(player, game.id, 'separate'), { reason: 'NOTHING_TO_SPELL' })

      for (const wait of [20 * HOUR_MS, 3 * DAY_MS, 7 * DAY_MS]) {
        t.ok((await practise(player, 'separate', 'Separate')).isRight)
        const nextDueAt = new Date(time + wait).toISOString()
        t.same(await counts(player), { due: 0, learning: 1, learnt: 0, nextDueAt })
        time += wait - 1
        await t.rejects(player.start(PRACTICE), { reason: 'NOTHING_DUE', values: { nextDueAt } })
        time += 1
      }
      await practise(player, 'separate')
      t.has(await wordsOf(player), [{ stage: 4, dueAt: null, definition: 'To separate' }])
      t.equal((await player.me()).totalScore, 3)
      await player.giveUp(ordinary.id)
      t.has(await counts(player), { due: 1, learning: 1, learnt: 0 })
    })

    await t.test('a near miss counts only at the end, and a forfeit never', async (t) => {
      const player = app.client()
      await player.start()
      await player.guess('x')
      await player.start()
      t.has(await player.guess('seperate'), { outcome: 'MISS' })
      t.same(await wordsOf(player), [])
      await player.guess('separate')
      t.has(await counts(player), { due: 1 })
    })

    await t.test('a word lost in any mode is dealt as a plain practice game', async (t) => {
      for (const mode of ['EVIL', 'CLIMB', 'DAILY']) {
        const player = app.client()
        const { word } = await player.giveUp((await player.start({ mode })).id)
        t.same(await practise(player, word), { isRight: true, word: { stage: 1 } }, mode)
      }
    })

    await t.test('a failure goes behind the others, and only the first try counts', async (t) => {
      const player = app.client()
      for (const word of ['cat', 'dog', 'owl']) await lose(player, word)
      const { id } = await player.start(PRACTICE)
      await player.guess('cat')
      t.same(await player.ask('{ myPracticeGame { id } }'), { myPracticeGame: { id } })
      const stranger = app.client()
      await stranger.signUp()
      await t.rejects(spell(stranger, id, 'cat'), { reason: 'NOT_YOUR_GAME' })
      await drop(stranger, (await wordsOf(player))[0].id)
      t.same(await spell(player, id, 'kat'), { isRight: false, word: { stage: 0 } })
      t.same(await spell(player, id, 'kat'), { isRight: false, word: { stage: 0 } }, 'a retry')
      await t.rejects(spell(player, id, 'cat'), { reason: 'NOTHING_TO_SPELL' })
      t.same(await player.ask('{ myPracticeGame { id } }'), { myPracticeGame: null })

      const lost = await player.giveUp((await player.start(PRACTICE)).id)
      t.same(await spell(player, lost.id, 'dog'), { isRight: true, word: { stage: 0 } })
      await player.start(PRACTICE)
      await drop(player, (await wordsOf(player))[0].id)
      const next = await player.start(PRACTICE)
      t.has(next.endedGame, { status: 'ABANDONED' }, 'a dropped word is not resumed')
      t.equal((await player.giveUp(next.id)).word, 'cat')
    })

    await t.test('a watcher is shown no practice game', async (t) => {
      const player = app.client()
      await lose(player, 'cat')
      const { id } = await player.me()
      const watched = `subscription { gameUpdated(playerId: "${id}") { mode } }`
      const seen = await follow(t, app.client(), watched)
      await practise(player, 'cat')
      t.same(await app.client().ask(`{ player(id: "${id}") { currentGame { id } } }`), {
        player: { currentGame: null },
      })
      await player.start()
      await until(() => seen.events.length > 1)
      t.same(seen.events, [{ mode: 'CLASSIC' }, { mode: 'CLASSIC' }])
    })

    await t.test(
      'words follow their author, outlive the list, and go with the player',
      async (t) => {
        const [author, player] = [app.client(), app.client()]
        await author.signUp()
        const entries = [{ word: 'ecole' }, { word: 'mesonn' }, { word: 'foret' }]
        const { id } = await createList(author, { entries, language: 'fr' })
        const other = await createList(author, { entries: [{ word: 'forêt' }], language: 'fr' })
        for (const listId of [id, id, id, other.id]) await lose(player, listId)
        const mended = [
          { id: 'ecole', word: 'École', clue: 'On y apprend' },
          { id: 'mesonn', word: 'maison' },
          { id: 'foret', word: 'forêt' },
        ]
        await editList(author, { id, version: 1, entries: mended })
        await author.ask(`mutation { deleteSharedList(id: "${id}") { deletedId } }`)
        const words = await wordsOf(player)
        t.same(words.map(({ spelling }) => spelling).sort(), ['forêt', 'maison', 'École'])
        const school = words.find(({ word }) => word === 'école')
        t.has(school, { language: 'fr', clue: 'On y apprend' })
        for (const other of words) if (other !== school) await drop(player, other.id)
        t.notOk((await practise(player, 'ecole')).isRight)

        const playerId = (await player.me()).id
        const rows = () =>
          app.database.all('SELECT id FROM practice_words WHERE player_id = $1', [playerId])
        t.equal((await rows()).length, 1)
        await player.ask('mutation { deletePlayer { deletedId } }')
        t.same(await rows(), [])
      },
    )

    /** A player who is at the typo of a list, and a way for its author to mend that. */
    async function meetTypo() {
      const [author, player] = [app.client(), app.client()]
      await author.signUp()
      const { id } = await createList(author, { entries: [{ word: 'seperate' }] })
      await player.start({ wordListId: id })
      const mend = () => editList(author, { id, version: 1, entries: [{ word: 'separate' }] })
      return { player, mend }
    }

    await t.test('a typo that is mended during its game is learnt as mended', async (t) => {
      const { player, mend } = await meetTypo()
      await mend()
      await player.giveUp()
      t.has(await wordsOf(player), [{ word: 'separate' }])
    })

    await t.test('a mended word is due at once, with its stars but not as learnt', async (t) => {
      for (const [stars, stage] of [
        [1, 1],
        [4, 3],
      ]) {
        const { player, mend } = await meetTypo()
        await player.giveUp()
        for (let star = 0; star < stars; star++) {
          time += 7 * DAY_MS
          await practise(player, 'seperate')
        }
        const [before] = await wordsOf(player)
        await mend()
        const dueAt = new Date(time).toISOString()
        const mended = { word: 'separate', spelling: 'separate', stage, dueAt }
        t.same(await wordsOf(player), [{ ...before, ...mended }])
      }
    })

    for (const moment of ['game', 'spelling']) {
      await t.test(`a typo mended during its practice ${moment} is not taught`, async (t) => {
        const { player, mend } = await meetTypo()
        await player.giveUp()
        await practise(player, 'seperate')
        time += DAY_MS
        const { id } = await player.start(PRACTICE)
        if (moment === 'spelling') await player.guess('seperate', id)
        await mend()
        t.same(await player.ask('{ myPracticeGame { id } }'), { myPracticeGame: null })
        if (moment === 'game') await player.giveUp(id)
        await t.rejects(spell(player, id, 'seperate'), { reason: 'NOTHING_TO_SPELL' })
        t.same(await practise(player, 'separate'), { isRight: true, word: { stage: 2 } })
      })
    }

    await t.test('no word is lost when one takes the spelling of another', async (t) => {
      const [author, player] = [app.client(), app.client()]
      await author.signUp()
      const { id } = await createList(author, { entries: [{ word: 'form' }, { word: 'from' }] })
      for (let word = 0; word < 2; word++) await lose(player, id)
      const before = await wordsOf(player)
      const entries = [
        { id: 'form', word: 'from' },
        { id: 'from', word: 'form' },
      ]
      await editList(author, { id, version: 1, entries })
      const [first, second] = before
      t.has(await wordsOf(player), [
        { id: first.id, word: second.word },
        { id: second.id, word: first.word },
      ])
    })

    await t.test('a teacher sees who practises, and the first results stay', async (t) => {
      const teacher = app.client()
      const { id: classId, pupils } = await createClass(teacher, ['Ada', 'Ben', 'Cy'])
      const list = await teacher.share('cat')
      await change(teacher, 'assignList', { classId, wordListId: list.id })
      for (const [index, { card }] of pupils.entries()) {
        const pupil = await showCard(app.url, card)
        await lose(pupil, list.id)
        for (let round = 0; round < 2 * index; round++) {
          await practise(pupil, 'cat')
          time += 7 * DAY_MS
        }
        const { myGames } = await pupil.ask(
          `{ myGames(wordListId: "${list.id}") { nodes { kind } } }`,
        )
        t.same(myGames.nodes, [{ kind: 'SHARED' }])
      }
      const seen = await teacher.ask(`{
        missedWords(classId: "${classId}") { played losses missedBy practisedBy learntBy }
        standings(resultsId: "${list.resultsId}") { played wins }
      }`)
      const [missedBy, practisedBy, learntBy] = pupils.map(({ id }) => [id])
      t.same(seen.missedWords, [{ played: 3, losses: 3, missedBy, practisedBy, learntBy }])
      t.same(seen.standings, Array(3).fill({ played: 1, wins: 0 }))
    })

    await t.test('a guess at another word leaves a pupil nothing to learn', async (t) => {
      const teacher = app.client()
      const { id: classId, pupils } = await createClass(teacher, ['Ada', 'Ben'])
      const list = await teacher.share('separate')
      await change(teacher, 'assignList', { classId, wordListId: list.id })
      for (const [index, tried] of ['seperate', 'elephant'].entries()) {
        const pupil = await showCard(app.url, pupils[index].card)
        await pupil.start({ wordListId: list.id })
        for (const text of [tried, 'separate']) await pupil.guess(text)
      }
      t.same(await teacher.ask(`{ missedWords(classId: "${classId}") { missedBy } }`), {
        missedWords: [{ missedBy: [pupils[0].id] }],
      })
    })

    await t.test('a full list takes no new word, and loses none', async (t) => {
      const { wordsToLearn } = LIMITS
      t.teardown(() => void Object.assign(LIMITS, { wordsToLearn }))
      Object.assign(LIMITS, { wordsToLearn: 2 })
      const player = app.client()
      for (const word of ['cat', 'dog', 'owl', 'cat']) await lose(player, word)
      t.same((await wordsOf(player)).map(({ word }) => word).sort(), ['cat', 'dog'])
    })

    await t.test('in any history, no word is lost, doubled or stuck', async (t) => {
      const step = fc.tuple(
        fc.constantFrom('miss', 'miss', 'start', 'win', 'lose', 'right', 'wrong', 'wait', 'drop'),
        fc.constantFrom('cat', 'dog', 'owl'),
      )
      const history = fc.asyncProperty(fc.array(step, { minLength: 12 }), async (steps) => {
        const player = app.client()
        await player.signUp()
        const missed = new Set()
        for (const [act, word] of steps) {
          const [first] = await wordsOf(player)
          if (act === 'miss') missed.add(await lose(player, word))
          else if (act === 'wait') time += DAY_MS
          else if (act === 'drop' && first)
            await drop(player, first.id).then(() => missed.delete(first.word))
          else if ((await counts(player)).due > 0) {
            const { id } = await player.start(PRACTICE)
            if (act === 'lose') await player.giveUp(id)
            else if (act !== 'start') await player.guess(first.word, id)
            if (act === 'right' || act === 'wrong')
              await spell(player, id, act === 'right' ? first.word : 'x')
          }
        }
        for (let round = 0; round < 4; round++) {
          time += 7 * DAY_MS
          for (const { word, dueAt } of await wordsOf(player))
            if (dueAt) await practise(player, word)
        }
        const words = (await wordsOf(player)).map(({ word, stage }) => [word, stage])
        assert.deepEqual(
          words.sort(),
          [...missed].sort().map((word) => [word, 4]),
        )
      })
      await t.resolves(fc.assert(history, { numRuns: 3 }))
    })
  })
}
