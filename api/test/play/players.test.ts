import { readFileSync } from 'node:fs'
import t from 'tap'
import { DAY_MS } from '../../rules/calendar.js'
import { listOf, startApp } from '../support/app.js'
import { connect } from '../support/subscribers.js'
import { until } from '../support/until.js'

const RENAME = 'mutation ($name: String!) { renamePlayer(name: $name) { player { name } } }'

t.test('a token is shown once, and stored only as a hash', async (t) => {
  const { client, address, stop } = await startApp(t)
  const player = client()
  const game = await player.start()
  t.equal((await player.ask('mutation { startGame { token } }')).startGame.token, null)

  await stop()
  const stored = readFileSync(address, 'latin1')
  t.ok(stored.includes(game.player.id))
  t.notOk(stored.includes(player.token))
})

t.test('a second token is the same player, until it is revoked', async (t) => {
  const { client } = await startApp(t)
  const laptop = client()
  const id = await laptop.signUp()
  const phone = client((await laptop.ask('mutation { createToken { token } }')).createToken.token)
  t.equal((await phone.me()).id, id)

  await laptop.ask('mutation { revokeOtherTokens { player { id } } }')
  await t.rejects(phone.start(), { code: 'UNAUTHENTICATED' })
  t.equal((await laptop.me()).id, id)
})

t.test('a name is kept as typed, if it is text', async (t) => {
  const player = (await startApp(t)).client()
  await player.signUp()
  for (const name of ['<b>Åsa</b>', "'); DROP TABLE players; --", '=1+1', '👩‍🔬 李']) {
    await player.ask(RENAME, { name: ` ${name} ` })
    t.equal((await player.me()).name, name)
  }
  for (const name of [' \u200b', '\u2800', '\u0301', 'a\nb', '\x1b[2J', 'a\u202eb', '\ud83d']) {
    await t.rejects(player.ask(RENAME, { name }), { code: 'BAD_USER_INPUT' }, JSON.stringify(name))
  }
})

t.test('deleting a player removes all that is theirs, and ends their watchers', async (t) => {
  const { client, url, database } = await startApp(t)
  const player = client()
  const game = await player.start()
  const { resultsId } = await player.share('ant')
  const watch = connect(t, url)
  const watchers = [{ resultsId }, { gameId: game.id }, { playerId: game.player.id }].map(
    (target) => watch(target),
  )
  await watchers[2].received(1)

  await player.ask('mutation { deletePlayer { deletedId } }')
  for (const watcher of watchers) t.equal((await watcher.refusal()).code, 'NOT_FOUND')
  await t.rejects(player.me(), { code: 'UNAUTHENTICATED' })
  for (const table of ['players', 'tokens', 'games', 'shared_lists']) {
    t.same(await database.all(`SELECT 1 FROM ${table}`, []), [], table)
  }
})

t.test('after 30 days, only abandoned games and idle players are removed', async (t) => {
  let time = Date.parse('2026-01-01')
  const before = await startApp(t, { now: () => time })
  const [idle, mover, author, newcomer] = [1, 2, 3, 4].map(() => before.client())
  await idle.start()
  const abandoned = await mover.start()
  const unfinished = await mover.start()
  await mover.guess('g')
  await author.signUp()
  await author.share('ant')
  time += 2 * DAY_MS
  const recent = await newcomer.start()
  await newcomer.start()
  await before.stop()

  time += 29 * DAY_MS
  const { client } = await startApp(t, { address: before.address, now: () => time })
  await until(async () => (await client().game(abandoned.id)) === null)
  await t.rejects(client(idle.token).me(), { code: 'UNAUTHENTICATED' })
  for (const kept of [mover, author, newcomer]) t.ok(await client(kept.token).me())
  for (const kept of [unfinished, recent]) t.ok(await client().game(kept.id))
})

t.test('a name that others would not see is refused, and an empty one clears it', async (t) => {
  const { client } = await startApp(t, { lists: [listOf('es', ['gato'], 'es')] })
  await t.rejects(client().signUp('Sh1t'), { reason: 'NAME_OBSCENE' })
  const player = client()
  await player.signUp('Van Dyke')
  await t.rejects(player.ask(RENAME, { name: 'fuckyou' }), { reason: 'NAME_OBSCENE' })
  const { id } = await player.start()
  await t.rejects(player.ask(RENAME, { name: 'El Cabrón' }), { reason: 'NAME_OBSCENE' })
  const seen = async () =>
    (await client().ask(`{ game(id: "${id}") { player { name } } }`)).game.player.name
  t.equal(await seen(), 'Van Dyke')

  t.equal((await player.ask(RENAME, { name: ' ' })).renamePlayer.player.name, null)
  t.equal(await seen(), null)
})
