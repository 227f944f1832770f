import t from 'tap'
import { startApp } from '../support/app.js'
import { change, createClass, follow, followClass, literal } from '../support/classes.js'
import { readClass, showCard, SIGN_IN } from '../support/classes.js'
import { post } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { play } from '../support/results.js'
import { until } from '../support/until.js'

const namesIn = ({ pupils }) => pupils.map(({ name }) => name)
const MINE = '{ myAssignments { wordList { name } dueOn standing { progress wins } } }'

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    // The first word that is left is dealt.
    const setup = { address: await newAddress(), random: () => 0, rateLimit: 0 }
    const { url, client, database } = await startApp(t, { ...setup, hasPublicFeed: true })

    async function lesson(words = 'cat\ndog') {
      const teacher = client()
      const { id: classId, pupils } = await createClass(teacher, ['Ada', 'Ben'])
      const list = await teacher.share(words)
      await change(teacher, 'assignList', { classId, wordListId: list.id })
      const [ada, ben] = await Promise.all(pupils.map(({ card }) => showCard(url, card)))
      return { teacher, classId, pupils, list, ada, ben }
    }

    await t.test('a register is read as it is pasted', async (t) => {
      const teacher = client()
      const made = await createClass(teacher, ['Ada\tLovelace ', '', 'Sam', ' ', 'Sam', 'Dick\r'])
      t.same(namesIn(made), ['Ada Lovelace', 'Sam', 'Sam (2)', 'Dick'])
      t.equal(new Set(made.pupils.map(({ card }) => /^\d{12}$/.exec(card)[0])).size, 4)
      await t.rejects(createClass(teacher, ['Ada', '', 'x'.repeat(41)]), {
        reason: 'NAME_TOO_LONG',
        values: { line: 3, limit: 40 },
      })
      t.same(await teacher.ask('{ myClasses { pupilCount } }'), { myClasses: [{ pupilCount: 4 }] })
    })

    await t.test('namesakes keep their numbers, whoever begins first or leaves', async (t) => {
      const { teacher, classId, pupils, list } = await lesson()
      const added = await change(teacher, 'addPupils', { classId, names: ['Ada', 'Ada (2)'] })
      t.same(namesIn(added), ['Ada', 'Ben', 'Ada (2)', 'Ada (2) (2)'])
      await play(await showCard(url, added.pupils[2].card), list.id, ['cat'])
      const rename = () => change(teacher, 'renamePupil', { pupilId: pupils[1].id, name: 'Ada' })
      t.same([namesIn(await rename())[1], namesIn(await rename())[1]], ['Ada (3)', 'Ada (3)'])
      const left = await change(teacher, 'removePupil', { pupilId: pupils[0].id })
      t.same(namesIn(left), ['Ada (3)', 'Ada (2)', 'Ada (2) (2)'])
      t.match(left.assignments[0].standings, [{ name: 'Ada (2)' }])
    })

    await t.test('every change can be sent twice, even at once', async (t) => {
      const teacher = client()
      await teacher.signUp()
      async function twice(name: string, args: object) {
        const [first, second] = await Promise.all([1, 2].map(() => change(teacher, name, args)))
        t.same(second, first, name)
        t.same(await change(teacher, name, args), first, `${name}, later`)
        return first
      }
      const made = await twice('createClass', { name: '3b', pupils: ['Ada'], requestId: 'a' })
      const [classId, { id: pupilId, card }] = [made.id, made.pupils[0]]
      const wordListId = (await teacher.share('cat')).id
      await twice('renameClass', { id: classId, name: '4b' })
      await twice('addPupils', { classId, names: ['Ben'], requestId: 'b' })
      await twice('renamePupil', { pupilId, name: 'Ida' })
      t.not((await twice('replaceCard', { pupilId, card })).pupils[0].card, card)
      await twice('assignList', { classId, wordListId, dueOn: '2027-01-08' })
      await twice('unassignList', { classId, wordListId })
      t.match(await twice('removePupil', { pupilId }), { name: '4b', pupils: [{ name: 'Ben' }] })
      const remove = () => teacher.ask(`mutation { deleteClass(id: "${classId}") { deletedId } }`)
      await Promise.all([remove(), remove()])
      t.same(await remove(), { deleteClass: { deletedId: classId } })
      t.same(await teacher.ask('{ myClasses { id } }'), { myClasses: [] })
    })

    await t.test('a class has 200 pupils, and a teacher 50 classes', async (t) => {
      const teacher = client()
      const names = Array.from({ length: 201 }, (_, index) => `Pupil ${index}`)
      const tooMany = { reason: 'TOO_MANY_PUPILS', values: { limit: 200 } }
      await t.rejects(createClass(teacher, names), tooMany)
      const { id: classId } = await createClass(teacher, names.slice(1))
      await t.rejects(change(teacher, 'addPupils', { classId, names: ['Ada'] }), tooMany)
      await Promise.all(names.slice(0, 49).map(() => createClass(teacher, [])))
      await t.rejects(createClass(teacher, []), { reason: 'TOO_MANY_CLASSES' })
    })

    await t.test('a pupil is one person on every device, and with a new card', async (t) => {
      const { teacher, classId, pupils, list, ada } = await lesson()
      await play(ada, list.id, ['cat'])
      const typed = pupils[0].card.replace(/\d{4}/g, '$& ')
      const atHome = await showCard(url, typed)
      t.match(await atHome.ask(MINE), { myAssignments: [{ standing: { progress: 1 } }] })

      const replaced = await change(teacher, 'replaceCard', { pupilId: pupils[0].id })
      await t.rejects(showCard(url, typed), { reason: 'UNKNOWN_CARD' })
      await t.rejects(atHome.me(), { reason: 'UNKNOWN_TOKEN' })
      await play(await showCard(url, replaced.pupils[0].card), list.id, ['dog'])
      await change(teacher, 'renamePupil', { pupilId: pupils[0].id, name: 'Ida' })
      const [{ standings }] = (await readClass(teacher, classId)).assignments
      t.equal(standings.length, 1, 'Ben has not begun')
      t.match(standings, [{ name: 'Ida', progress: 2, wins: 2 }])
    })

    await t.test('the next card leaves no way back on a shared laptop', async (t) => {
      const { pupils } = await lesson()
      const cookieOf = ({ headers }) => headers.get('set-cookie').split(';')[0]
      const whoIs = async (cookie) =>
        (await post(url, '{ me { name className } }', {}, { cookie })).data.me
      const adas = cookieOf(await post(url, SIGN_IN, { card: pupils[0].card }))
      t.same(await whoIs(adas), { name: 'Ada', className: '3b' })
      const bens = cookieOf(await post(url, SIGN_IN, { card: pupils[1].card }, { cookie: adas }))
      t.same([await whoIs(adas), (await whoIs(bens)).name], [null, 'Ben'])
      await post(url, 'mutation { signOut { player { id } } }', {}, { cookie: bens })
      t.equal(await whoIs(bens), null)
    })

    await t.test(
      'a pupil sees what is due first, and a date stays until it is changed',
      async (t) => {
        const { teacher, classId, list, ada } = await lesson()
        for (const [name, dueOn] of Object.entries({ soon: '2027-01-08', late: '2027-02-01' })) {
          const wordListId = (await teacher.share('owl', name)).id
          await change(teacher, 'assignList', { classId, wordListId, dueOn })
          await change(teacher, 'assignList', { classId, wordListId })
        }
        const order = async () => (await ada.ask(MINE)).myAssignments.map((it) => it.wordList.name)
        t.same(await order(), ['soon', 'late', 'Spelling'])
        await teacher.ask(`mutation { deleteSharedList(id: "${list.id}") { deletedId } }`)
        t.same(await order(), ['soon', 'late'])
        t.same(await teacher.ask(MINE), { myAssignments: [] })
      },
    )

    await t.test('the grid follows the class, on its own lists only', async (t) => {
      const { teacher, classId, list, ada, ben } = await lesson()
      const { events } = await followClass(t, teacher, classId)
      const other = client()
      await other.signUp()
      await play(ben, (await other.share('owl')).id, ['owl'])
      await play(ada, list.id, ['cat'])
      await until(() => events.at(-1).changes[0]?.standing.wins === 1)
      t.same(
        new Set(events.flatMap(({ changes }) => changes.map((it) => it.standing.name))),
        new Set(['Ada']),
      )
      await change(teacher, 'addPupils', { classId, names: ['Cy'] })
      await until(() => events.at(-1).class?.pupilCount === 3)
      await teacher.ask(`mutation {
        editSharedList(id: "${list.id}", version: 1, entries: [{ word: "cat" }]) { __typename }
      }`)
      await until(() => events.at(-1).class?.assignments[0].wordList.size === 1)
    })

    await t.test("a list's results, and the words missed, count one class alone", async (t) => {
      const { teacher, classId, pupils, list, ada, ben } = await lesson('Cat,a pet\ndog,barks')
      const outsider = await showCard(url, (await createClass(teacher, ['Cy'])).pupils[0].card)
      await play(outsider, list.id, ['cot', 'cat'])
      await play(ada, list.id, ['kat', 'cat'])
      const scope = literal({ resultsId: list.resultsId, classId })
      const { events } = await follow(
        t,
        client(),
        `subscription { resultsUpdated(${scope}) {
          standings { name } boards { player { name } } tallies { word played wins misses }
        } }`,
      )
      t.same(events[0], {
        standings: [{ name: 'Ada' }],
        boards: [{ player: { name: 'Ada' } }],
        tallies: [{ word: 'cat', played: 1, wins: 1, misses: 1 }],
      })
      await play(outsider, list.id, ['dog'])
      await play(ben, list.id, [])
      await ben.giveUp()
      await until(() => events.at(-1).tallies[0]?.played === 2)
      t.same(events.at(-1).tallies, [{ word: 'cat', played: 2, wins: 1, misses: 1 }])
      t.notMatch(JSON.stringify(events), /Cy|dog/)
      const { answers } = await client().ask(`{ answers(${scope}) { nodes { isWon } } }`)
      t.same(answers.nodes, [{ isWon: false }, { isWon: true }])

      await play(ada, list.id, ['dog'])
      const missed = async (args) =>
        (await teacher.ask(`{ missedWords(${literal(args)}) { word clue losses wrongWords } }`))
          .missedWords
      const cat = { word: 'cat', clue: 'a pet' }
      t.same(await missed({ classId }), [{ ...cat, losses: 1, wrongWords: ['kat'] }])
      t.same(await missed({ classId, pupilId: pupils[1].id }), [
        { ...cat, losses: 1, wrongWords: [] },
      ])
    })

    await t.test("a name that looks rude shows in its own class's results only", async (t) => {
      const { teacher, classId, pupils, list, ada } = await lesson()
      await play(ada, list.id, ['cat'])
      const { resultsId } = list
      const watch = async (field, args) =>
        (
          await follow(
            t,
            client(),
            `subscription { ${field}(${literal(args)}) { standings { name } } }`,
          )
        ).events
      const [{ projectorId }] = (await teacher.ask('{ mySharedLists { projectorId } }'))
        .mySharedLists
      const watches = await Promise.all([
        watch('resultsUpdated', { resultsId }),
        watch('resultsUpdated', { resultsId, classId }),
        watch('projectorUpdated', { projectorId, classId }),
      ])
      await change(teacher, 'renamePupil', { pupilId: pupils[0].id, name: 'Big Shit' })
      await until(() => watches.every((events) => events.length > 1))
      watches.push(await watch('resultsUpdated', { resultsId, classId }))
      const names = watches.map((events) => events.at(-1).standings[0].name)
      t.same(names, [null, 'Big Shit', 'Big Shit', 'Big Shit'])
    })

    await t.test("an author moderates other people's pupils, but not their own", async (t) => {
      const { teacher, pupils, list, ada } = await lesson()
      const other = await lesson()
      for (const pupil of [ada, other.ada]) await play(pupil, list.id, ['cat'])
      for (const [field, more] of [
        ['renameOnList', { name: 'Ida' }],
        ['removeFromList', {}],
      ] as const) {
        const moderate = ({ id }) =>
          teacher.ask(
            `mutation { ${field}(${literal({ wordListId: list.id, playerId: id, ...more })}) { __typename } }`,
          )
        await t.rejects(moderate(pupils[0]), { reason: 'YOUR_PUPIL' })
        await t.resolves(moderate(other.pupils[0]))
      }
    })

    await t.test('a list says whether any class is set it', async (t) => {
      const { teacher, classId, list } = await lesson()
      const read = () => client().ask(`{ wordList(id: "${list.id}") { isAssigned } }`)
      t.same(await read(), { wordList: { isAssigned: true } })
      await change(teacher, 'unassignList', { classId, wordListId: list.id })
      t.same(await read(), { wordList: { isAssigned: false } })
    })

    await t.test('a pupil joins a room under their own name, once', async (t) => {
      const teacher = client()
      const pupils = [
        ...(await createClass(teacher, ['Sam'])).pupils,
        ...(await createClass(teacher, ['Sam', 'Big Shit'])).pupils,
      ]
      const { createRoom } = await teacher.ask('mutation { createRoom { room { id } } }')
      const joined = []
      for (const { card } of [...pupils, pupils[1]]) {
        const query = `mutation { joinRoom(roomId: "${createRoom.room.id}", name: "Zorro") {
          member { name } } }`
        joined.push((await (await showCard(url, card)).ask(query)).joinRoom.member.name)
      }
      t.same(joined, ['Sam', 'Sam 2', 'B.', 'Sam 2'])
    })

    await t.test('only its teacher reads or changes a class', async (t) => {
      const { teacher, classId, pupils, list, ada, ben } = await lesson()
      await play(ada, list.id, ['kat', 'cat'])
      const colleague = await lesson()
      const [id, pupilId, wordListId] = [classId, pupils[0].id, list.id]
      const before = await readClass(teacher, id)
      const attempts = Object.entries({
        renameClass: { id, name: 'x' },
        addPupils: { classId, names: ['x'] },
        renamePupil: { pupilId, name: 'x' },
        removePupil: { pupilId },
        replaceCard: { pupilId },
        assignList: { classId, wordListId },
        unassignList: { classId, wordListId },
        deleteClass: { id },
      }).map(([name, args]) => `mutation { ${name}(${literal(args)}) { __typename } }`)
      attempts.push(`{ myClass(id: "${id}") { name } }`)
      attempts.push(`{ missedWords(classId: "${id}") { word } }`)

      for (const other of [ben, colleague.teacher, client()]) {
        const reason = other.token ? 'NOT_YOUR_CLASS' : 'NO_CREDENTIALS'
        for (const attempt of attempts) await t.rejects(other.ask(attempt), { reason }, attempt)
        t.same(await followClass(t, other, id), { events: [], reasons: [reason] })
        const seen = await other.ask(`{
          myClasses { pupils { id } } myAssignments { standing { playerId } }
          answers(resultsId: "${id}") { nodes { word } } standings(resultsId: "${list.id}") { name }
        }`)
        t.match(seen, { answers: null, standings: null })
        t.notMatch(JSON.stringify(seen), pupilId)
      }
      const theirs = { classId: colleague.classId }
      await t.rejects(change(colleague.teacher, 'assignList', { ...theirs, wordListId }), {
        reason: 'NOT_YOUR_LIST',
      })
      const query = `{ missedWords(${literal({ ...theirs, pupilId })}) { word } }`
      await t.rejects(colleague.teacher.ask(query), { reason: 'UNKNOWN_PUPIL' })
      t.same(await ben.ask(`{ player(id: "${pupilId}") { className } }`), {
        player: { className: null },
      })
      t.same(await readClass(teacher, id), before)
    })

    await t.test('a pupil cannot leave the register, or get onto the public feed', async (t) => {
      const { ada } = await lesson()
      for (const field of [
        'renamePlayer(name: "x")',
        'deletePlayer',
        'createToken',
        'createClass(name: "x", pupils: [])',
      ]) {
        await t.rejects(ada.ask(`mutation { ${field} { __typename } }`), {
          reason: 'MANAGED_PLAYER',
        })
      }
      let isListening = false
      const feed = follow(
        t,
        client(),
        'subscription { gameUpdated(all: true) { player { name } } }',
      )
      void feed.then(() => (isListening = true))
      const anyone = client()
      await until(async () => (await anyone.start()) && isListening)
      await ada.start()
      await anyone.ask('mutation { renamePlayer(name: "Last") { __typename } }')
      await anyone.start()
      const { events } = await feed
      await until(() => events.at(-1).player.name === 'Last')
      t.notMatch(JSON.stringify(events), 'Ada')
    })

    await t.test(
      'deleting a pupil, a class or a teacher leaves nothing of the pupils',
      async (t) => {
        for (const kind of ['removePupil', 'deleteClass', 'deletePlayer']) {
          const { teacher, classId, pupils, list, ada } = await lesson()
          const pupilId = pupils[0].id
          await play(ada, list.id, ['cat'])
          await ada.start()
          const args = { removePupil: `(pupilId: "${pupilId}")`, deleteClass: `(id: "${classId}")` }
          await teacher.ask(`mutation { ${kind}${args[kind] ?? ''} { __typename } }`)
          const left = await database.all(
            `SELECT id FROM players WHERE id = $1 UNION SELECT id FROM games WHERE player_id = $1
           UNION SELECT player_id FROM wards WHERE player_id = $1
           UNION SELECT word FROM tallies WHERE list_id = $2 AND played > 0`,
            [pupilId, list.id],
          )
          t.same(left, [], kind)
          await t.rejects(showCard(url, pupils[0].card), { reason: 'UNKNOWN_CARD' })
        }
      },
    )

    await t.test('a saved sign-in link counts until it stops working', async (t) => {
      const { teacher, ada } = await lesson()
      const after = async (field) =>
        (await teacher.ask(`mutation { it: ${field} { player { hasSavedLink } } }`)).it.player
      t.same((await teacher.ask('{ me { hasSavedLink } }')).me, { hasSavedLink: false })
      t.same(await after('confirmSavedLink'), { hasSavedLink: true })
      t.same(await after('revokeOtherTokens'), { hasSavedLink: false })
      t.equal((await ada.me()).name, 'Ada', 'which signs no pupil out')
    })
  })
}

t.test('wrong cards are limited with wrong codes, and no card is logged', async (t) => {
  const { url, client, logLines } = await startApp(t, { logLevel: 'trace' })
  const teacher = client()
  const { id, pupils } = await createClass(teacher, ['Ada'])
  const { card } = pupils[0]
  await readClass(teacher, id)
  await client().ask(`mutation { signInPupil(card: "${card}") { token } }`)

  const guesser = client()
  for (let tried = 0; tried < 5; tried++) {
    await guesser.ask(`{ invitation(code: "1234567${tried}") { __typename } }`)
    await t.rejects(guesser.ask(SIGN_IN, { card: `12345678901${tried}` }), {
      reason: 'UNKNOWN_CARD',
    })
  }
  await t.rejects(guesser.ask(SIGN_IN, { card }), { reason: 'TOO_MANY_WRONG_CODES' })
  const neighbour = await post(url, SIGN_IN, { card }, { 'x-client': 'another' })
  t.ok(neighbour.data.signInPupil.token)
  t.match(logLines.join(), 'signInPupil')
  t.notMatch(logLines.join(), new RegExp(`${card}|12345678901`))
})
