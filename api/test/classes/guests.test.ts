import t from 'tap'
import { removeExpired } from '../../play/erasure.js'
import { startApp } from '../support/app.js'
import { createClass, showCard } from '../support/classes.js'
import { post } from '../support/client.js'
import { DATABASES } from '../support/databases.js'
import { play } from '../support/results.js'

const GUESTS = '{ myGuests { id name standing { progress } } }'
const DAY_MS = 24 * 60 * 60 * 1000

for (const { name, options, newAddress } of DATABASES) {
  t.test(name, options, async (t) => {
    const { url, client, database } = await startApp(t, { address: await newAddress() })
    const exists = async (id) =>
      (await client().ask(`{ player(id: "${id}") { name } }`)).player !== null

    async function visit() {
      const [author, owner] = [client(), client()]
      await Promise.all([author.signUp(), owner.signUp()])
      const list = await author.share('cat')
      const { createGuest } = await owner.ask(`mutation {
        createGuest(wordListId: "${list.id}", name: "Zelda") { token player { id } }
      }`)
      const { id } = createGuest.player
      const leave = {
        removeFromList: `removeFromList(wordListId: "${list.id}", playerId: "${id}")`,
        deleteSharedList: `deleteSharedList(id: "${list.id}")`,
        deletePlayer: 'deletePlayer',
      }
      const end = (way) => author.ask(`mutation { ${leave[way]} { deletedId } }`)
      return { author, owner, list, id, guest: client(createGuest.token), end }
    }

    const asGuest = ({ token }, id, query) =>
      post(url, query, {}, { ...(token && { authorization: `Bearer ${token}` }), 'x-guest': id })

    await t.test('only the owner acts as a guest, on any of their devices', async (t) => {
      const { author, owner, list, id, guest } = await visit()
      const phone = client(
        (await owner.ask('mutation { createToken { token } }')).createToken.token,
      )
      await asGuest(
        phone,
        id,
        `mutation {
        startGame(options: { wordListId: "${list.id}" }) { token } guess(text: "cat") { outcome }
      }`,
      )
      await author.ask(`mutation {
        renameOnList(wordListId: "${list.id}", playerId: "${id}", name: "Tim") { __typename }
      }`)
      t.same(await owner.ask(GUESTS), {
        myGuests: [{ id, name: 'Tim', standing: { progress: 1 } }],
      })
      t.equal((await owner.me()).totalScore, 0)

      const reasonFor = async (who, whom = id, query = '{ me { id } }') =>
        (await asGuest(who, whom, query)).errors?.[0].extensions.reason
      t.equal(await reasonFor(author), 'UNKNOWN_GUEST')
      t.equal(await reasonFor(client()), 'UNKNOWN_GUEST')
      const { pupils } = await createClass(owner, ['Ada'])
      t.equal(await reasonFor(owner, pupils[0].id), 'UNKNOWN_GUEST', 'a pupil is no guest')
      t.equal(await reasonFor(owner, id, 'mutation { createToken { token } }'), 'MANAGED_PLAYER')

      await owner.ask('mutation { revokeOtherTokens { __typename } }')
      t.same([await reasonFor(phone), await reasonFor(owner)], ['UNKNOWN_TOKEN', undefined])
      await t.rejects(guest.me(), { reason: 'UNKNOWN_TOKEN' })
    })

    await t.test('a guest goes with their owner, and out of the results', async (t) => {
      const { owner, list, id, guest } = await visit()
      await play(guest, list.id, ['cat'])
      await owner.ask('mutation { deletePlayer { deletedId } }')
      t.notOk(await exists(id))
      t.same(await client().ask(`{ standings(resultsId: "${list.resultsId}") { name } }`), {
        standings: [],
      })
    })

    for (const way of ['removeFromList', 'deleteSharedList', 'deletePlayer']) {
      await t.test(`after the author's ${way}, a guest goes once their word is over`, async (t) => {
        const idle = await visit()
        await idle.end(way)
        t.notOk(await exists(idle.id))

        const { list, id, guest, owner, end } = await visit()
        await play(guest, list.id, ['c'])
        await end(way)
        t.same(await owner.ask(GUESTS), { myGuests: [{ id, name: 'Zelda', standing: null }] })
        t.match(await guest.guess('cat'), { game: { status: 'WON' } })
        t.notOk(await exists(id))
        t.ok(await owner.me())
      })
    }

    await t.test('a guest stays while they are on another list', async (t) => {
      const { author, id, guest, end } = await visit()
      await play(guest, (await author.share('dog')).id, ['dog'])
      await end('deleteSharedList')
      t.ok(await exists(id))
    })

    await t.test('a guest from an earlier release is taken over, and nobody else is', async (t) => {
      const { author, owner, list } = await visit()
      const adopt = async ({ token }) =>
        (await owner.ask(`mutation { adoptGuest(token: "${token}") { guestId } }`)).adoptGuest
          .guestId
      const [ben, stray, soloist] = [client(), client(), client()]
      const [id, strayId] = await Promise.all([ben.signUp('Ben'), stray.signUp('Cy')])
      await Promise.all([play(ben, list.id, ['cat']), soloist.start()])
      t.same([await adopt(ben), await adopt(ben)], [id, id])
      t.match((await owner.ask(GUESTS)).myGuests[0], { name: 'Ben', standing: { progress: 1 } })

      const pupil = await showCard(url, (await createClass(author, ['Ada'])).pupils[0].card)
      for (const other of [stray, soloist, author, owner, pupil, client('hm_unknown')]) {
        t.equal(await adopt(other), null)
      }
      t.notOk(await exists(strayId), 'one who is on no list is erased')
      t.ok((await soloist.me()) && (await pupil.me()))
    })

    await t.test('a word that is never finished keeps a guest for 30 days', async (t) => {
      const { list, id, guest, end } = await visit()
      await play(guest, list.id, ['c'])
      await end('deleteSharedList')
      const staying = await visit()
      await play(staying.guest, staying.list.id, ['cat'])
      const tidyIn = (days) => removeExpired({ database, now: () => Date.now() + days * DAY_MS })
      await tidyIn(29)
      t.ok(await exists(id))
      await tidyIn(31)
      t.notOk(await exists(id))
      t.match(await staying.owner.ask(GUESTS), { myGuests: [{ name: 'Zelda' }] })
    })
  })
}
