import t from 'tap'
import { startApp } from '../support/app.js'
import { post } from '../support/client.js'

const { url, app, logLines, client } = await startApp(t, { logLevel: 'trace' })

t.test('pages allow only their own scripts, and do not demand HTTPS', async (t) => {
  for (const path of ['/', '/stats', '/no/such/page', '/graphiql']) {
    const response = await fetch(url + path)
    const policy = response.headers.get('content-security-policy')
    t.match(policy, /^default-src 'self';.*object-src 'none';base-uri 'none'/, path)
    t.match(policy, "connect-src 'self' wss://irc-ws.chat.twitch.tv;")
    t.notMatch(policy, /script-src|unsafe-eval|upgrade-insecure|https?:/)
    t.equal(policy.includes('unsafe-inline'), path === '/graphiql')
    t.notMatch(await response.text(), /(src|href)="(https?:)?\/\//)
  }
})

t.test('assets are compressed and cached for good, but pages are not', async (t) => {
  const page = await fetch(url)
  t.match(page.headers.get('cache-control'), /max-age=0/)
  const [script] = /\/assets\/[^"]+\.js/.exec(await page.text())
  for (const encoding of ['br', 'gzip']) {
    const { headers } = await fetch(url + script, { headers: { 'accept-encoding': encoding } })
    t.equal(headers.get('content-encoding'), encoding)
    t.match(headers.get('cache-control'), /max-age=31536000, immutable/)
  }
})

t.test('a missing file is a 404 at any depth, but an id may hold a dot', async (t) => {
  const missing = 'none.png icons/none.png a/b/c.min.js .env .git/config list/x/none.png ü%20.png'
  for (const path of missing.split(' ')) t.equal((await fetch(`${url}/${path}`)).status, 404, path)

  const withoutPreview = (html: string) => html.replace(/<meta property="og:.*/g, '')
  const page = withoutPreview(await (await fetch(url)).text())
  const routes = 'list/week.1 results/a.b/ watch/game/1.2 watch/player/a.png stats?list=pets.csv'
  for (const path of routes.split(' ')) {
    const response = await fetch(`${url}/${path}`)
    t.same([response.status, withoutPreview(await response.text())], [200, page], path)
  }
  t.match((await fetch(`${url}/favicon.svg`)).headers.get('content-type'), /svg/)
})

t.test('a browser that opens a dead address gets the page that says so', async (t) => {
  const headers = { accept: 'text/html,application/xhtml+xml,*/*;q=0.8' }
  for (const path of ['/nope.html', '/a/b.php?c', '/assets/gone.js']) {
    const { statusCode, body } = await app.inject({ url: path, headers })
    t.same([statusCode, body.includes('<div id="app">')], [404, true], path)
    t.equal((await app.inject({ url: path })).json().statusCode, 404, 'a program gets JSON')
  }
  const cutShort = await fetch(`${url}/list/%C3%`, { headers })
  t.match(await cutShort.text(), '<div id="app">')
})

t.test('no address leads outside the web client', async (t) => {
  for (const path of ['gone.js', '..%2f..%2fapi%2fapp.js', '%00', '%zz']) {
    for (const address of [`/assets/${path}`, `/${path}.js`, `/icons/%2e%2e%2f${path}`]) {
      const { statusCode } = await app.inject().get(address)
      t.ok(statusCode >= 400 && statusCode < 500, `${address}: ${statusCode}`)
    }
  }
})

t.test('the log is lines of JSON, with no token and no name', async (t) => {
  const player = client()
  await player.signUp('Distinctive')
  await fetch(`${url}/sign-in?token=${player.token}`)
  await fetch(`${url}/%0a%1b[2J`)
  await post(url, `mutation { signIn(token: "${player.token}") { player { name } } }`)

  t.match(logLines.join(''), '"url":"/sign-in"')
  for (const line of logLines) JSON.parse(line)
  t.notMatch(logLines.join(''), new RegExp(`${player.token}|Distinctive`))
})
