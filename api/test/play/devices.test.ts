import { createClient } from 'graphql-ws'
import t from 'tap'
import { WebSocket } from 'ws'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { newPostgresDatabase, withPostgres } from '../support/databases.js'
import { newSqliteFile } from '../support/folder.js'
import { socketUrl } from '../support/subscribers.js'

const REVOKE = 'revokeOtherTokens'

for (const [database, options, newAddress] of [
  ['SQLite', {}, newSqliteFile],
  ['PostgreSQL', withPostgres, newPostgresDatabase],
] as const) {
  t.test(database, options, async (t) => {
    const { url, client } = await startApp(t, { address: await newAddress() })
    const { headers } = await post(url, 'mutation { createPlayer { token } }')
    const [cookieName] = headers.getSetCookie()[0].split('=')

    /** Keeps its cookie as a browser does. Release 1.0 put the link's own token there. */
    function browser(token = '') {
      const self = {
        token,
        async send(query: string) {
          const reply = await post(url, query, {}, { cookie: `${cookieName}=${self.token}` })
          self.token = reply.headers.getSetCookie()[0]?.split(/[=;]/)[1] ?? self.token
          return reply
        },
        run: (field: string) => self.send(`mutation { ${field} { __typename } }`),
        signIn: (link: string) => self.run(`signIn(token: "${link}")`),
        id: async () => (await self.send('{ me { id } }')).data.me?.id,
      }
      return self
    }

    async function newPlayer() {
      const player = client()
      return { player, id: await player.signUp('Ada'), link: player.token }
    }

    await t.test('a device gets one token of its own, which signing out ends', async (t) => {
      const { id, link } = await newPlayer()
      const [phone, laptop] = [browser(), browser()]
      for (const device of [phone, laptop]) await device.signIn(link)
      const own = phone.token
      t.equal(new Set([link, own, laptop.token]).size, 3)
      await phone.signIn(link)
      await phone.run('signIn')
      t.equal(phone.token, own)

      await phone.run('signOut')
      t.equal(await browser(own).id(), undefined)
      await browser(link).run('signOut')
      t.same([await laptop.id(), await browser(link).id()], [id, id])
    })

    await t.test('of two that share a token and revoke at once, one is left', async (t) => {
      const { id, link, player } = await newPlayer()
      const devices = [browser(link), browser(link)]
      await Promise.all(devices.map((device) => device.run(REVOKE)))
      t.same((await Promise.all(devices.map((device) => device.id()))).sort(), [id, undefined])
      await t.rejects(player.me(), { code: 'UNAUTHENTICATED' })
    })

    await t.test('two tabs that revoke at once stay signed in', async (t) => {
      const { id, link } = await newPlayer()
      const laptop = browser(link)
      await Promise.all([laptop.run('signIn'), laptop.run('signIn')])
      await Promise.all([laptop.run(REVOKE), laptop.run(REVOKE)])
      t.same([await laptop.id(), await browser(link).id()], [id, undefined])
    })

    await t.test(
      'any number of sign-ins pushes no device out, and uses up no tokens',
      async (t) => {
        const { id, link, player } = await newPlayer()
        const devices = Array.from({ length: 101 }, () => browser())
        for (const device of devices) await device.signIn(link)
        t.same([await devices[0].id(), devices[100].token], [id, link])
        await t.resolves(player.ask('mutation { createToken { token } }'))
        await devices[100].run(REVOKE)
        t.same([await devices[100].id(), await browser(link).id()], [id, undefined])
      },
    )

    await t.test('a reply to ordinary use cannot put an old cookie back', async (t) => {
      const laptop = browser((await newPlayer()).link)
      await laptop.id()
      t.same((await laptop.send('{ me { id } }')).headers.getSetCookie(), [])
    })

    await t.test('a step that names a player is refused to any other', async (t) => {
      const [ada, ben] = [await newPlayer(), await newPlayer()]
      const laptop = browser(ben.link)
      const steps = [
        'renamePlayer(name: "X",',
        'createToken(',
        `${REVOKE}(`,
        'signOut(',
        'deletePlayer(',
      ]
      for (const step of steps) {
        const { errors } = await laptop.run(`${step} playerId: "${ada.id}")`)
        t.match(errors, [{ extensions: { code: 'FORBIDDEN', reason: 'OTHER_PLAYER' } }], step)
      }
      t.match(await ben.player.me(), { id: ben.id, name: 'Ada' })
    })

    await t.test('a player is followed from name to name, until deleted', async (t) => {
      const { id, player } = await newPlayer()
      const socket = createClient({ url: socketUrl(url), webSocketImpl: WebSocket })
      t.teardown(() => socket.dispose())
      const events = socket.iterate({
        query: `subscription { playerRenamed(playerId: "${id}") { name } }`,
      })
      const next = async () => (await events.next()).value

      t.same(await next(), { data: { playerRenamed: { name: 'Ada' } } })
      await player.start()
      for (const name of ['Grace', 'Ada']) {
        await player.ask(`mutation { renamePlayer(name: "${name}") { __typename } }`)
        t.same(await next(), { data: { playerRenamed: { name } } })
      }
      await player.ask('mutation { deletePlayer { deletedId } }')
      t.match(await next(), { errors: [{ extensions: { code: 'NOT_FOUND' } }] })
    })
  })
}
