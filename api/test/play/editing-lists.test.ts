import t from 'tap'
import { startApp } from '../support/app.js'
import { DATABASES } from '../support/databases.js'
import { createList, editList, readOwnList } from '../support/lists.js'
import { until } from '../support/until.js'

const entriesOf = (...words: string[]) => words.map((word) => ({ word }))

for (const { name, options, newAddress } of DATABASES) {
  await t.test(name, options, async (t) => {
    // The first unplayed word always comes next.
    const { client, database } = await startApp(t, { address: await newAddress(), random: () => 0 })

    async function someone() {
      const player = client()
      await player.signUp()
      return player
    }

    await t.test('entries are stored as typed', async (t) => {
      const author = await someone()
      const entries = [{ word: 'Mission - Impossible', clue: 'a, "b" - c' }, { word: 'Wort' }]
      const list = await createList(author, { entries, language: 'de', picture: 'SNOWMAN' })
      t.same((await readOwnList(author, list.id)).wordsAndClues, [
        { word: 'mission - impossible', spelling: 'Mission - Impossible', clue: 'a, "b" - c' },
        { word: 'wort', spelling: 'Wort', clue: null },
      ])
      const seen = await client().ask(`{ wordList(id: "${list.id}") { picture } }`)
      t.equal(seen.wordList.picture, 'SNOWMAN')
    })

    await t.test('one entry that cannot be played refuses all', async (t) => {
      const author = await someone()
      const entries = [
        { word: 'cat', clue: 'purrs' },
        { word: 'кот' },
        { word: 'Cat', clue: 'hisses' },
        { word: 'cat' },
        { word: '' },
      ]
      const check =
        'query ($entries: [EntryInput!]!) { checkEntries(entries: $entries) { line code } }'
      t.same((await client().ask(check, { entries })).checkEntries, [
        { line: 2, code: 'FOREIGN_LETTER' },
        { line: 3, code: null },
        { line: 4, code: null },
        { line: 5, code: 'TOO_SHORT' },
      ])
      for (const [refused, refusal] of [
        [entries, { reason: 'UNPLAYABLE_ENTRY', values: { line: 2, skipped: 'FOREIGN_LETTER' } }],
        [entriesOf('cat', 'CAT'), { reason: 'REPEATED_ENTRY', values: { line: 2 } }],
        [[], { reason: 'NO_PLAYABLE_WORDS' }],
        [Array(1001).fill({ word: 'cat' }), { reason: 'TOO_MANY_WORDS' }],
      ]) {
        await t.rejects(createList(author, { entries: refused }), refusal)
      }
      t.same(await author.ask('{ mySharedLists { resultsId } }'), { mySharedLists: [] })
    })

    await t.test('a request that is sent again makes one list', async (t) => {
      const author = await someone()
      const request = { entries: entriesOf('cat'), requestId: 'once' }
      const [first, second] = await Promise.all([1, 2].map(() => createList(author, request)))
      t.equal(second.id, first.id)

      const others = [
        await createList(await someone(), request),
        await createList(author, { ...request, entries: entriesOf('dog') }),
        await createList(author, { ...request, requestId: null }),
        await createList(author, { ...request, requestId: null }),
      ]
      t.equal(
        new Set([first, ...others].map(({ id }) => id)).size,
        5,
        'and no other is taken for it',
      )
    })

    await t.test('a player goes on through an edited list', async (t) => {
      const author = await someone()
      const { id, resultsId } = await createList(author, {
        entries: entriesOf('cat', 'dog', 'recieve', 'owl'),
      })
      const pupil = await someone()
      async function win(word: string) {
        const { position, maxAttempts, clue } = await pupil.start({ wordListId: id })
        return { position, maxAttempts, clue, status: (await pupil.guess(word)).game.status }
      }
      await win('cat')
      await win('dog')
      const begun = await pupil.start({ wordListId: id })

      const entries = [{ word: 'cat' }, { word: 'receive', clue: 'get', id: null }]
      await editList(author, { id, version: 1, entries, maxAttempts: 3 })
      t.equal((await pupil.start({ wordListId: id })).id, begun.id, 'the game in progress stays')
      t.same(await win('recieve'), { position: 3, maxAttempts: 10, clue: null, status: 'WON' })
      t.same(await win('receive'), { position: 4, maxAttempts: 3, clue: 'get', status: 'WON' })
      await t.rejects(pupil.start({ wordListId: id }), { code: 'LIST_FINISHED' })

      await editList(author, { id, version: 2, entries: entriesOf('dog', 'Cat', 'hen') })
      t.has(await win('hen'), { position: 5, status: 'WON' }, 'only the new word is left')
      await t.rejects(pupil.start({ wordListId: id }), { code: 'LIST_FINISHED' })

      const { answers } = await client().ask(
        `{ answers(resultsId: "${resultsId}") { nodes { word } } }`,
      )
      t.same(answers.nodes, entriesOf('hen', 'dog', 'cat'))
    })

    await t.test('an edit changes only what it names, and is announced', async (t) => {
      const author = await someone()
      const settings = { entries: entriesOf('cat'), maxAttempts: 4, picture: 'SNOWMAN' }
      const list = await createList(author, settings)
      const changes: unknown[] = []
      database.listen({ onChange: (change) => changes.push(change), onGap() {} })

      const renamed = await editList(author, { id: list.id, version: 1, name: 'Week 4' })
      t.same(renamed, { ...list, version: 2, wordList: { ...list.wordList, name: 'Week 4' } })
      await until(() => changes.length > 0)
      t.same(changes, [{ kind: 'edit', listId: list.id }])

      const plain = await editList(author, { id: list.id, version: 2, picture: null })
      t.equal(plain.wordList.picture, null)
    })

    await t.test('of two edits of one version, the second is refused', async (t) => {
      const author = await someone()
      const { id } = await createList(author, { entries: entriesOf('cat') })
      const edits = ['dog', 'hen'].map((word) => ({ id, version: 1, entries: entriesOf(word) }))
      const outcomes = await Promise.allSettled(edits.map((edit) => editList(author, edit)))
      const winner = outcomes.findIndex(({ status }) => status === 'fulfilled')
      t.has(outcomes[1 - winner], { reason: { reason: 'LIST_CHANGED', values: { version: 2 } } })
      t.has(await readOwnList(author, id), { wordsAndClues: edits[winner].entries })
      t.has(await editList(author, edits[winner]), { version: 2 }, 'but the first may be repeated')
    })

    await t.test('only its author reads or edits a list', async (t) => {
      const { id } = await createList(await someone(), { entries: entriesOf('cat') })
      const pupil = await someone()
      await t.rejects(readOwnList(pupil, id), { code: 'FORBIDDEN' })
      await t.rejects(editList(pupil, { id, version: 1, name: 'Mine' }), { code: 'FORBIDDEN' })
      await t.rejects(editList(client(), { id, version: 1 }), { code: 'UNAUTHENTICATED' })
      await t.rejects(editList(pupil, { id: 'test', version: 1 }), { code: 'NOT_FOUND' })
    })
  })
}
