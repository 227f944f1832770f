import t from 'tap'
import { lockPlayer, savePlayer } from '../../store/players.js'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { createList, editList } from '../support/lists.js'
import { followResults, play, readAnswers } from '../support/results.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const RENAME = `mutation ($id: ID!, $playerId: ID!, $name: String!) {
  renameOnList(wordListId: $id, playerId: $playerId, name: $name) { standing { name } }
}`
const REMOVE = `mutation ($id: ID!, $playerId: ID!) {
  removeFromList(wordListId: $id, playerId: $playerId) { deletedId }
}`
const GUEST = `mutation ($id: ID!, $name: String!) {
  createGuest(wordListId: $id, name: $name) { token player { name } }
}`
const STANDINGS = `query ($resultsId: ID!) {
  standings(resultsId: $resultsId) { name progress played wins misses hints }
}`
const RENAME_SELF = 'mutation ($name: String!) { renamePlayer(name: $name) { player { name } } }'

for (const { name, options, newAddress } of DATABASES) {
  await t.test(name, options, async (t) => {
    const { client, url, database } = await startApp(t, { address: await newAddress() })

    async function someone(name?: string) {
      const player = client()
      return Object.assign(player, { id: await player.signUp(name) })
    }

    async function classOn(t, text: string) {
      const author = await someone()
      const list = await author.share(text)
      const look = () => followResults(t, url, list.resultsId)
      return { author, ...list, look, live: await look() }
    }

    await t.test('results come whole, and then only as changes', async (t) => {
      const { id, resultsId, look, live } = await classOn(t, 'cat')
      const [ada, ben] = [await someone('Ada'), await someone('Ben')]
      await ada.start({ wordListId: id })
      await ada.ask('mutation { takeHint(kind: LETTER) { game { id } } }')
      await play(ada, id, ['q', 'kat', 'cat', 'cat'])
      await play(ben, id, ['x'])
      await ben.giveUp()

      const expected = {
        standings: [
          { name: 'Ada', progress: 1, played: 1, wins: 1, misses: 2, hints: 1 },
          { name: 'Ben', progress: 1, played: 1, wins: 0, misses: 1, hints: 0 },
        ],
        tallies: [{ word: 'cat', played: 2, wins: 1, misses: 3 }],
      }
      await until(() => live.now().tallies[0]?.played === 2)
      t.same(live.now(), expected)
      t.ok(live.updates.slice(1).every((each) => each.standings.length + each.boards.length === 1))
      const later = await look()
      t.same(later.now(), expected)
      t.same(later.updates[0].boards, [{ status: 'WON' }, { status: 'LOST' }])

      const answers = [
        { word: 'cat', isWon: false, wrongLetters: ['x'], wrongWords: [] },
        { word: 'cat', isWon: true, wrongLetters: ['q'], wrongWords: ['kat'] },
      ]
      t.same(live.updates.flatMap((each) => each.newAnswers).reverse(), answers)
      t.same(await readAnswers(client(), { resultsId, word: 'cat' }), answers)
      t.same(await readAnswers(client(), { resultsId, playerId: ada.id }), answers.slice(1))
      t.same(await readAnswers(client(), { resultsId }), answers)
      const bens = { resultsId, playerId: ben.id }
      t.same(await readAnswers(client(), { ...bens, word: 'cat' }), answers.slice(0, 1))
      t.same(await readAnswers(client(), { ...bens, word: 'dog' }), [])
      t.same((await client().ask(STANDINGS, { resultsId })).standings, expected.standings)
    })

    await t.test('a misspelt phrase keeps its words apart', async (t) => {
      const { id, resultsId } = await classOn(t, 'ice cream')
      const guesses = [' Ise  creem! ', 'isecreem', "ic'e-crem", 'ice cream']
      await play(await someone('Ada'), id, guesses)
      const [{ wrongWords }] = await readAnswers(client(), { resultsId, word: 'ice cream' })
      t.same(wrongWords, ['ise creem', "ic'e-crem"])
    })

    await t.test('neither the play link nor a word in play leads to an answer', async (t) => {
      const { id, resultsId, look } = await classOn(t, 'cat')
      const ada = await someone('Ada')
      await play(ada, id, ['q'])
      t.same(await readAnswers(ada, { resultsId, word: 'cat' }), [])
      t.same(await readAnswers(ada, { resultsId }), [])
      t.same((await look()).now().tallies, [])
      t.equal(await readAnswers(ada, { resultsId: id, playerId: ada.id }), undefined)
      await t.rejects(followResults(t, url, id), /nothing to watch/)
    })

    await t.test('a name on a list is the first given, until the author changes it', async (t) => {
      const { author, id, look, live } = await classOn(t, 'cat')
      const [ada, late] = [await someone('Ada'), await someone()]
      for (const player of [ada, late]) await play(player, id, ['cat'])
      await ada.ask(RENAME_SELF, { name: 'Queen' })
      for (const name of ['Ben', 'King']) await late.ask(RENAME_SELF, { name })
      t.same((await look()).names(), ['Ada', 'Ben'])

      const request = { id, playerId: ada.id, name: ' Ada L ' }
      await t.rejects(late.ask(RENAME, request), { reason: 'NOT_YOUR_LIST' })
      await t.rejects(late.ask(REMOVE, request), { reason: 'NOT_YOUR_LIST' })
      await t.rejects(author.ask(RENAME, { ...request, playerId: author.id }), {
        reason: 'NOT_ON_LIST',
      })
      await t.rejects(author.ask(RENAME, { ...request, name: 'shit' }), { reason: 'NAME_OBSCENE' })
      await author.ask(RENAME, request)
      await until(() => live.names().join() === 'Ada L,Ben')
      t.equal((await ada.me()).name, 'Queen')
    })

    await t.test('a removed or deleted player leaves, with their answers', async (t) => {
      const { author, id, resultsId, look, live } = await classOn(t, 'cat\nfrog')
      const [ada, ben, cy] = [await someone('Ada'), await someone('Ben'), await someone('Cy')]
      for (const player of [ada, ada, ben, cy, cy]) {
        await play(player, id, ['q'])
        await player.giveUp()
      }
      await play(ben, id, [])
      for (let twice = 0; twice < 2; twice++) await author.ask(REMOVE, { id, playerId: ben.id })
      await ben.giveUp()
      await t.rejects(ben.start({ wordListId: id }), { reason: 'REMOVED_FROM_LIST' })
      t.has(await ben.me(), { name: 'Ben', totalScore: -2 })
      t.same(await readAnswers(author, { resultsId, playerId: ben.id }), [])
      await cy.ask('mutation { deletePlayer { deletedId } }')

      await until(() => live.names().join() === 'Ada')
      const tallies = ['cat', 'frog'].map((word) => ({ word, played: 1, wins: 0, misses: 1 }))
      t.same(live.now().tallies, tallies)
      t.same((await look()).now(), live.now())
      t.same((await author.ask(STANDINGS, { resultsId })).standings, live.now().standings)
      t.equal((await readAnswers(author, { resultsId })).length, 2)
    })

    await t.test('a dropped word leaves the results, until it comes back', async (t) => {
      const { author, id, look, live } = await classOn(t, 'cat')
      let version = 1
      const edit = (...words) =>
        editList(author, { id, version: version++, entries: words.map((word) => ({ word })) })
      const counts = ({ now }) =>
        now()
          .standings.map(({ progress, played }) => `${progress} of ${played}`)
          .join()
      async function bothSee(expected: string) {
        t.equal(counts(await look()), expected)
        await until(() => counts(live) === expected)
      }
      const [ada, ben] = [await someone('Ada'), await someone('Ben')]
      await play(ada, id, ['cat'])
      await play(ben, id, ['q'])

      await edit('frog')
      await bothSee('0 of 0,0 of 0')
      await ben.guess('cat')
      await play(ada, id, ['frog'])
      await bothSee('1 of 1,0 of 0')
      await t.rejects(ada.start({ wordListId: id }), { code: 'LIST_FINISHED' })

      await edit('cat', 'frog', 'zebra')
      await bothSee('2 of 2,1 of 1')
      t.same(live.updates.findLast((each) => each.wordList).wordList.size, 3)
      t.same(live.now().tallies, [
        { word: 'cat', played: 2, wins: 2, misses: 1 },
        { word: 'frog', played: 1, wins: 1, misses: 0 },
      ])
    })

    await t.test('an edit among games that end counts each of them rightly', async (t) => {
      const { author, id, look } = await classOn(t, 'cat')
      const players = await Promise.all(Array.from({ length: 12 }, () => someone()))
      for (const player of players) await play(player, id, [])
      await Promise.all(
        players.flatMap((player, nth) => [
          player.guess('cat'),
          nth === 5 && editList(author, { id, version: 1, entries: [{ word: 'frog' }] }),
        ]),
      )
      const counts = (await look())
        .now()
        .standings.map(({ progress, played }) => [progress, played])
      t.same(counts, Array(12).fill([0, 0]))
    })

    await t.test('games that end at once are all counted', async (t) => {
      const { id, look } = await classOn(t, 'cat')
      const players = await Promise.all(Array.from({ length: 12 }, () => someone()))
      await Promise.all(players.map((player) => play(player, id, ['q', 'cat'])))
      t.same((await look()).now().tallies, [{ word: 'cat', played: 12, wins: 12, misses: 12 }])
    })

    await t.test('a guest gets no cookie, and no name that would be hidden', async (t) => {
      const { id } = await classOn(t, 'cat')
      const { data, headers } = await post(url, GUEST, { id, name: 'Analia' })
      t.equal(headers.get('set-cookie'), null)
      t.equal((await client(data.createGuest.token).me()).name, 'Analia')
      await t.rejects(client().ask(GUEST, { id, name: 'Big SHIT' }), { reason: 'NAME_OBSCENE' })
    })

    await t.test('a name is judged in the language of the list too', async (t) => {
      const { id, resultsId } = await createList(await someone(), {
        entries: [{ word: 'Bär' }],
        language: 'de',
      })
      const game = await (await someone('Herr Fotze')).start({ wordListId: id })
      const seen = await client().ask(`{ game(id: "${game.id}") { player { name } } }`)
      t.equal(seen.game.player.name, null)
      t.strictSame((await followResults(t, url, resultsId)).names(), [null])
    })

    await t.test(
      'an obscene name that an earlier release stored shows only to its owner',
      async (t) => {
        const { id, resultsId, look, live } = await classOn(t, 'cat')
        const rude = await someone()
        await database.transaction(async (sql) =>
          savePlayer(sql, { ...(await lockPlayer(sql, rude.id)), name: 'Mr Shit' }),
        )
        const games = connect(t, url)({ playerId: rude.id })
        const game = await rude.start({ wordListId: id })
        const seen = await client().ask(`{
        player(id: "${rude.id}") { name currentGame { player { name } } }
        game(id: "${game.id}") { player { name } }
        standings(resultsId: "${resultsId}") { name }
      }`)
        const hidden = { player: { name: null } }
        t.strictSame(seen, {
          player: { name: null, currentGame: hidden },
          game: hidden,
          standings: [{ name: null }],
        })
        t.equal((await games.received(1))[0].player.name, null)
        t.strictSame(await until(() => live.names().length > 0 && live.names()), [null])
        t.strictSame((await look()).names(), [null])
        t.equal((await rude.me()).name, 'Mr Shit')
      },
    )
  })
}
