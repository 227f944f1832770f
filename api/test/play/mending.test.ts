import t from 'tap'
import { findMends, identify } from '../../rules/mending.js'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { createList, editList } from '../support/lists.js'
import { followResults, play, readAnswers } from '../support/results.js'
import { until } from '../support/until.js'

const entriesOf = (...words: string[]) => words.map((word) => ({ word }))
const known = (...words: string[]) => words.map((word) => ({ id: word, word }))

t.test('a slip of typing is told from another word', async (t) => {
  const isMend = (old: object, added: object) => findMends([old], [added])[0] !== undefined
  for (const [pair, expected] of Object.entries({
    'Schmeterling Schmetterling': true,
    'recieve receive': true,
    'acomodate accommodate': true,
    'teh the': true,
    'cafe Café': true,
    'cat car': false,
    'bat hat': false,
    'horse zebra': false,
    'walking talked': false,
  })) {
    t.equal(isMend(...entriesOf(...pair.split(' '))), expected, pair)
  }
  t.notOk(isMend({ word: 'house', clue: 'a home' }, { word: 'mouse', clue: 'it squeaks' }))
})

t.test('every word of an edited list gets an id of its own', async (t) => {
  t.same(identify(known('cat', 'dog'), [], entriesOf('dog', 'cat')), ['dog', 'cat'])
  t.same(identify(known('hous'), [], entriesOf('house', 'hours')), ['hous', 'hours'])
  t.same(identify(known('house'), [], [{ word: 'mouse', id: null }]), ['mouse'])
  const claims = [{ word: 'form' }, { word: 'from', id: 'form' }, { word: 'frog', id: 'form' }]
  t.same(identify(known('form'), [], claims), ['form#2', 'form', 'frog'])
  t.same(identify(known('cat'), [], [{ word: 'dog', id: 'unknown' }]), ['dog'])
  const dropped = [{ id: 'teh', word: 'the' }]
  t.same(identify(known('cat'), dropped, entriesOf('the', 'teh')), ['teh', 'teh#2'])
})

const OWN = `query ($id: ID!) {
  myStanding(wordListId: $id) { progress played wins misspelt misses }
  myAnswers(wordListId: $id) { nodes { spelling playedAs isWon } }
  myGames { nodes { word status } }
}`

for (const { name, options, newAddress } of DATABASES) {
  await t.test(name, options, async (t) => {
    // The first unplayed word always comes next.
    const { client, url } = await startApp(t, { address: await newAddress(), random: () => 0 })

    async function someone(name?: string) {
      const player = client()
      return Object.assign(player, { id: await player.signUp(name) })
    }

    async function classOn(t, ...words: string[]) {
      const author = await someone()
      const list = await createList(author, { entries: entriesOf(...words), language: 'de' })
      const { id } = list
      let { version } = list
      const edit = (entries) => editList(author, { id, version: version++, entries })
      return { ...list, author, edit, look: () => followResults(t, url, list.resultsId) }
    }

    await t.test('nobody is marked down for a typo, or plays its word twice', async (t) => {
      const { id, resultsId, author, edit, look } = await classOn(t, 'Schmeterling', 'Hund')
      const live = await look()
      const [ada, ben, cy] = [await someone('Ada'), await someone('Ben'), await someone('Cy')]
      await play(ada, id, ['Schmetterling'])
      await ada.giveUp()
      await play(ada, id, ['Hunt', 'Hund'])
      await play(ben, id, ['q'])

      await edit(entriesOf('Schmetterling', 'Hund'))
      await ben.giveUp()
      await play(cy, id, ['x', 'Schmetterling'])
      await t.rejects(ada.start({ wordListId: id }), { code: 'LIST_FINISHED' })
      t.same(await ada.ask(OWN, { id }), {
        myStanding: { progress: 2, played: 2, wins: 2, misspelt: 1, misses: 1 },
        myAnswers: {
          nodes: [
            { spelling: 'Hund', playedAs: null, isWon: true },
            { spelling: 'Schmetterling', playedAs: 'Schmeterling', isWon: true },
          ],
        },
        myGames: {
          nodes: [
            { word: 'hund', status: 'WON' },
            { word: 'schmeterling', status: 'LOST' },
          ],
        },
      })
      t.same((await look()).now().tallies, [
        { word: 'hund', played: 1, wins: 1, misses: 1 },
        { word: 'schmetterling', played: 3, wins: 3, misses: 1 },
      ])
      await until(() => live.now().tallies[1]?.played === 3)
      t.same(live.now(), (await look()).now())
      t.equal((await readAnswers(author, { resultsId, word: 'schmetterling' })).length, 3)
      t.same(await readAnswers(author, { resultsId, word: 'schmeterling' }), [])

      await edit(entriesOf('Hund'))
      t.has((await cy.ask(OWN, { id })).myStanding, { played: 0, wins: 0, misses: 0 })
      await ada.ask('mutation { deletePlayer { deletedId } }')
      await edit(entriesOf('Hund', 'Schmetterling'))
      t.same((await look()).now().tallies, [
        { word: 'schmetterling', played: 2, wins: 2, misses: 1 },
      ])
    })

    await t.test('a mend that changes no letter shows at once, and excuses nothing', async (t) => {
      const { id, resultsId, edit, look } = await classOn(t, 'eis tee')
      const ada = await someone('Ada')
      await play(ada, id, ['q'])
      await ada.giveUp()
      await edit(entriesOf('Eistee'))
      t.same((await look()).now().tallies, [{ word: 'eistee', played: 1, wins: 0, misses: 1 }])
      t.same((await look()).updates[0].spellings, [{ spelling: 'Eistee' }])
      t.same(await readAnswers(ada, { resultsId, word: 'eistee' }), [
        { word: 'eistee', isWon: false, wrongLetters: ['q'], wrongWords: [] },
      ])
    })

    await t.test('a counter does not run backwards when played words are dropped', async (t) => {
      const words = ['Affe', 'Biber', 'Dachs', 'Esel', 'Fuchs', 'Gans', 'Hase']
      const { id, edit } = await classOn(t, ...words)
      const ada = await someone('Ada')
      const numbers = async () => {
        const { myGames } = await ada.ask('{ myGames { nodes { wordNumber } } }')
        return myGames.nodes.map(({ wordNumber }) => wordNumber).reverse()
      }
      for (const word of words.slice(0, 3)) await play(ada, id, [word])
      await edit(entriesOf('Affe', ...words.slice(3)))
      t.same(await numbers(), [1, 2, 3], 'the word on show keeps its number')
      for (const word of words.slice(3)) await play(ada, id, [word])
      t.same(await numbers(), [1, 2, 3, 3, 3, 4, 5], 'and the next wait for her to catch up')

      await edit(entriesOf('Igel', 'Katze'))
      await play(ada, id, ['Igel'])
      t.equal((await numbers()).at(-1), 1, 'a list that she had finished counts afresh')
    })

    await t.test('nor when the list shrinks to the number on show', async (t) => {
      const words = ['Affe', 'Biber', 'Dachs', 'Esel', 'Fuchs']
      const { id, edit } = await classOn(t, ...words)
      const ada = await someone('Ada')
      for (const word of words.slice(0, 3)) await play(ada, id, [word])
      await edit(entriesOf('Affe', 'Esel', 'Fuchs'))
      for (const word of words.slice(3)) await play(ada, id, [word])
      const { myGames } = await ada.ask('{ myGames { nodes { wordNumber } } }')
      t.same(myGames.nodes.map(({ wordNumber }) => wordNumber).reverse(), [1, 2, 3, 3, 3])
    })

    await t.test('the author may say what is a mend, and take it back', async (t) => {
      const { id, edit, look } = await classOn(t, 'Fogl')
      const ada = await someone('Ada')
      await play(ada, id, ['q'])
      await ada.giveUp()
      await edit([{ id: 'fogl', word: 'der Vogel' }])
      t.same((await look()).now().tallies, [{ word: 'der vogel', played: 1, wins: 1, misses: 0 }])
      await edit([{ id: 'fogl', word: 'Fogl' }])
      t.same((await look()).now().tallies, [{ word: 'fogl', played: 1, wins: 0, misses: 1 }])
    })
  })
}
