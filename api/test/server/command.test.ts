import { existsSync, writeFileSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import t from 'tap'
import { languageCodes } from '../../../dict/lib/data.js'
import { runCommand, startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'
import { connect } from '../support/subscribers.js'

const folder = newFolder()
function fileOf(name: string, text: string) {
  writeFileSync(join(folder, name), text)
  return join(folder, name)
}

t.test('--help names every command, and every flag of serve with its variable', async (t) => {
  t.match(
    (await runCommand(['--help'])).stdout,
    /serve.*play.*watch.*words.*backup.*restore.*copy.*remove/s,
  )
  const { code, stdout } = await runCommand(['serve', '--help'])
  t.equal(code, 0)
  t.match(stdout, /--port.*PORT/s)
  const flags =
    'host public-url database words attempts rate-limit public-feed trust-proxy log-level metrics-port metrics-host'
  for (const flag of flags.split(' ')) {
    t.match(stdout, new RegExp(`--${flag}.*HANGMAN_${flag.toUpperCase().replace('-', '_')}`, 's'))
  }
})

t.test('a mistake is one line that names the cause', async (t) => {
  const { port } = await startServer(t)
  const cats = fileOf('cats.txt', 'cat')
  for (const [args, message, env] of [
    [['--port', port], /Port \d+ is taken/],
    [['--port', 'http'], /--port.*0 to 65535/],
    [['--prot', '1'], /unknown option '--prot'.*--port/],
    [['--attempts', '27'], /1 to 26/],
    [['--public-url', 'https://example.org/hangman'], /no path/],
    [['--host', ''], /host is empty/],
    [['--metrics-port', '0', '--metrics-host', ''], /metrics host is empty/],
    [['--words', join(folder, 'gone.txt')], /gone\.txt.*no such file/],
    [['--words', fileOf('empty.txt', 'x\n')], /empty\.txt.*fewer than 2 letters/],
    [['--words', `xx=${cats}`], /no language "xx".*sv \(Swedish\)/],
    [['--words', cats, '--words', cats], /already a list "cats"/],
    [['--database', join(cats, 'games.db')], /Cannot use the database .*cats\.txt/],
    [['--database', folder], /directory/],
    [['--database', 'mysql://db/hangman'], /postgres:\/\//],
    [['--database', `postgres://me:secret@localhost/db?host=${folder}`], /me@localhost.*ENOENT/],
    [[], /HANGMAN_PUBLIC_FEED must be true or false/, { HANGMAN_PUBLIC_FEED: 'maybe' }],
  ]) {
    const { code, stdout, stderr } = await runCommand(['serve', ...args], { PORT: '0', ...env })
    t.same([code, stdout], [1, ''], args.join(' '))
    t.match(stderr, /^error: .*\n$/)
    t.match(stderr, message)
  }
})

t.test('it says where the game, GraphiQL and the data are, and then stays quiet', async (t) => {
  const { url, database, output, client } = await startServer(t)
  await client().start()
  t.equal(output(), `Hangman:   ${url}/\nGraphiQL:  ${url}/graphiql\nData:      ${database}\n`)
  t.ok(existsSync(database))
})

t.test('settings come from the environment, and flags win', async (t) => {
  const env = {
    HANGMAN_WORDS: [`sv=${fileOf('djur.txt', 'räv')}`, fileOf('pets.csv', 'cat')].join(delimiter),
    HANGMAN_ATTEMPTS: '3',
    HANGMAN_PUBLIC_URL: 'https://hangman.example/',
    HANGMAN_PUBLIC_FEED: 'false',
  }
  const { url, client } = await startServer(t, { env, flags: ['--attempts', '4'] })
  t.same(await client().ask('{ wordLists { id language } server { publicUrl defaultAttempts } }'), {
    wordLists: [
      { id: 'djur', language: 'sv' },
      { id: 'pets', language: 'en' },
      { id: 'builtin', language: 'en' },
      ...languageCodes()
        .slice(1)
        .map((language) => ({
          id: `builtin/${language}`,
          language,
        })),
    ],
    server: { publicUrl: 'https://hangman.example', defaultAttempts: 4 },
  })
  t.equal((await connect(t, url)({ all: true }).refusal()).code, 'FORBIDDEN')
})
