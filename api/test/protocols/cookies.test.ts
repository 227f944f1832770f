import t from 'tap'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'
import { connect, PROTOCOLS } from '../support/subscribers.js'

const ELSEWHERE = 'https://elsewhere.example'
const START = 'mutation { startGame { token game { player { id } } } }'
const ME = '{ me { id } }'

const { url, client } = await startApp(t, { publicUrl: 'https://hangman.example' })

async function visit() {
  const { data, headers } = await post(url, START)
  const [setCookie] = headers.getSetCookie()
  return { id: data.startGame.game.player.id, setCookie, cookie: setCookie.split(';')[0] }
}

const whoIs = async (headers: object) => (await post(url, ME, {}, headers)).data.me?.id

t.test('the first game sets a cookie for 400 days, and use renews it', async (t) => {
  const { id, cookie, setCookie } = await visit()
  t.match(setCookie, /^hangman_\w+=hm_\S+; Max-Age=34560000; Path=\/; HttpOnly; SameSite=Lax$/)
  const { data, headers } = await post(url, ME, {}, { cookie })
  t.equal(data.me.id, id)
  t.same(headers.getSetCookie(), [setCookie])
})

t.test('two installations on one host have different cookies', async (t) => {
  const other = await post((await startApp(t)).url, START)
  t.not(other.headers.getSetCookie()[0].split('=')[0], (await visit()).cookie.split('=')[0])
})

t.test('an unknown cookie counts as none, but an unknown token is refused', async (t) => {
  const { cookie } = await visit()
  t.match((await post(url, START, {}, { cookie: `${cookie}x` })).data.startGame.token, /^hm_/)
  const { errors } = await post(url, START, {}, { cookie, authorization: 'Bearer hm_unknown' })
  t.match(errors, [{ extensions: { code: 'UNAUTHENTICATED' } }])
})

t.test('a token wins over the cookie', async (t) => {
  const { cookie } = await visit()
  const bot = client()
  const id = await bot.signUp()
  t.equal(await whoIs({ cookie, authorization: `Bearer ${bot.token}` }), id)
})

t.test('createPlayer never replaces a valid cookie', async (t) => {
  const { cookie, setCookie } = await visit()
  const { headers } = await post(url, 'mutation { createPlayer { token } }', {}, { cookie })
  t.same(headers.getSetCookie(), [setCookie])
})

t.test('signIn and signOut set and clear the cookie', async (t) => {
  const bot = client()
  const id = await bot.signUp()
  const signedIn = await post(url, `mutation { signIn(token: "${bot.token}") { player { id } } }`)
  const cookie = signedIn.headers.getSetCookie()[0].split(';')[0]
  t.equal(await whoIs({ cookie }), id)
  const signedOut = await post(url, 'mutation { signOut { player { id } } }', {}, { cookie })
  t.match(signedOut.headers.getSetCookie(), [/=; Max-Age=0;/])
})

t.test("signing out with a token leaves another player's cookie alone", async (t) => {
  const { cookie, setCookie } = await visit()
  const bot = client()
  await bot.signUp()
  const both = { cookie, authorization: `Bearer ${bot.token}` }
  const { headers } = await post(url, 'mutation { signOut { player { id } } }', {}, both)
  t.same(headers.getSetCookie(), [setCookie])
})

t.test('the cookie counts only from our own pages', async (t) => {
  const { id, cookie } = await visit()
  for (const origin of [url, 'https://hangman.example']) {
    t.equal(await whoIs({ cookie, origin }), id, origin)
  }
  for (const origin of [ELSEWHERE, 'null', 'http://127.0.0.1:1']) {
    t.equal(await whoIs({ cookie, origin }), undefined, origin)
    t.same((await post(url, START, {}, { cookie, origin })).headers.getSetCookie(), [])
  }

  for (const protocol of PROTOCOLS) {
    const from = (origin: string) => connect(t, url, protocol, { headers: { cookie, origin } })()
    t.match(await from(url).received(1), [{ player: { id } }], protocol)
    t.match(await from(ELSEWHERE).refusal(), { code: 'UNAUTHENTICATED' }, protocol)
  }
})

t.test('a page elsewhere may call with a token, but never with credentials', async (t) => {
  const bot = client()
  const id = await bot.signUp()
  for (const path of ['/graphql', '/graphql/stream']) {
    const { headers } = await fetch(url + path, {
      method: 'OPTIONS',
      headers: {
        origin: ELSEWHERE,
        'access-control-request-method': 'POST',
        'access-control-request-headers': 'authorization,content-type',
      },
    })
    t.equal(headers.get('access-control-allow-origin'), '*')
    t.match(headers.get('access-control-allow-headers'), 'authorization')
    t.equal(headers.get('access-control-allow-credentials'), null)
  }

  const reply = await post(url, ME, {}, { origin: ELSEWHERE, authorization: `Bearer ${bot.token}` })
  t.equal(reply.data.me.id, id)
  t.equal(reply.headers.get('access-control-allow-origin'), '*')
  const stream = await fetch(`${url}/graphql/stream?query=x`, { headers: { origin: ELSEWHERE } })
  t.equal(stream.headers.get('access-control-allow-origin'), '*')
})

t.test('behind a proxy that ends TLS, the cookie is Secure', async (t) => {
  const proxied = await startApp(t, { trustProxy: true })
  const { headers } = await post(proxied.url, START, {}, { 'x-forwarded-proto': 'https' })
  t.match(headers.getSetCookie(), [/; Secure/])
})
