import t from 'tap'
import { startApp } from '../support/app.js'

const { url, app, client } = await startApp(t)

const tagsIn = (page: string) =>
  Object.fromEntries(
    [...page.matchAll(/property="og:([\w:]+)" content="([^"]*)"/g)].map((match) => match.slice(1)),
  )

const read = async (path: string) => (await fetch(url + path)).text()

t.test('each kind of link has a title and a picture of its own', async (t) => {
  const paths = ['/', '/daily', '/list/a', '/results/a', '/watch/game/a', '/room/a']
  const cards = await Promise.all(paths.map(async (path) => tagsIn(await read(path))))
  for (const name of ['title', 'description', 'image'])
    t.equal(new Set(cards.map((card) => card[name])).size, paths.length, name)

  for (const card of cards) {
    t.ok(card.image.startsWith(`${url}/`), card.image)
    const png = Buffer.from(await (await fetch(card.image)).arrayBuffer())
    t.same(
      [png.readUInt32BE(16), png.readUInt32BE(20)],
      [card['image:width'], card['image:height']],
    )
  }
  t.equal(await read('/join/12345678'), await read('/ROOM/b/screen'))
  t.equal(await read('/constructor'), await read('/sign-in?token=secret'))
})

t.test('a card and the manifest are in the link’s language, or else the reader’s', async (t) => {
  for (const [query, accepted, lang, name, title] of [
    ['?hl=de', 'fr', 'de', 'Galgenmännchen', 'Spiel bei Galgenmännchen mit'],
    ['', 'ja, sv-FI;q=0.8, de;q=0.5', 'sv', 'Hänga gubbe', 'Var med och spela Hänga gubbe'],
    ['?hl=constructor', 'ja', 'en', 'Hangman', 'Join a game of Hangman'],
    ['?hl=de&hl=">', '*', 'en', 'Hangman', 'Join a game of Hangman'],
  ]) {
    const headers = { 'accept-language': accepted }
    const page = (await app.inject({ url: `/join${query}`, headers })).body
    t.has(tagsIn(page), { site_name: name, title })
    t.match(page, new RegExp(`<html lang="${lang}">.*<title>${name}</title>`, 's'))
    const manifest = (await app.inject({ url: `/manifest.webmanifest${query}`, headers })).json()
    t.has(manifest, { id: '/', lang, name, short_name: name })
    t.match(page, `name="description" content="${manifest.description}"`)
  }
})

t.test('a real link gives away no more than a made-up one', async (t) => {
  const player = client()
  await player.signUp('Distinctive')
  const { me } = await player.ask('{ me { id } }')
  t.equal(await read(`/watch/player/${me.id}`), await read('/watch/player/nobody'))
})

t.test('only a plain host is repeated', async (t) => {
  const pageFor = async (host: string) => (await app.inject({ url: '/', headers: { host } })).body
  for (const host of ['school.example', '192.168.1.9:3000', '[::1]:80'])
    t.equal(tagsIn(await pageFor(host)).image, `http://${host}/previews/game.png`)

  for (const host of ['a"><script>', 'a/b', 'me@a', 'a b', "$'", 'a:b', 'a&quot;', 'ü.example']) {
    const page = await pageFor(host)
    t.equal(page, await pageFor('?'), host)
    t.same([tagsIn(page).title, tagsIn(page).image], ['Hangman', undefined])
  }
})

t.test('a proxy is believed only when trusted, and the public address wins', async (t) => {
  async function imageWith(setup: object, protocol = 'https') {
    const headers = { host: 'inner', 'x-forwarded-host': 'outer', 'x-forwarded-proto': protocol }
    const { app } = await startApp(t, setup)
    return tagsIn((await app.inject({ url: '/', headers })).body).image
  }
  t.match(await imageWith({}), 'http://inner/')
  t.match(await imageWith({ trustProxy: true }), 'https://outer/')
  t.equal(await imageWith({ trustProxy: true }, 'javascript'), undefined)
  t.match(await imageWith({ publicUrl: 'https://hangman.example' }), 'https://hangman.example/')
})
