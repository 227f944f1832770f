// The project's own build scripts, in a checkout whose compilers are small stand-ins.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { CLEAN_ENV } from '../support/command.js'
import { newFolder } from '../support/folder.js'

// It notes that it ran, and writes a file named after the text of its source.
const COMPILER = `
  part=$1 output=$2 text=$(cat $3)
  echo $part >>builds
  [ $text != broken ] && mkdir -p $output && touch $output/$text.js`

const PARTS = {
  types: 'api/graphql/generated schema.graphql',
  dict: 'dist/dict dict/source',
  api: 'dist/api/cli api/source',
  web: 'dist/web web/source',
}

t.test('a checkout rebuilds the parts whose sources have changed, and no others', async (t) => {
  const cwd = newFolder()
  function write(file: string, text: string) {
    mkdirSync(dirname(join(cwd, file)), { recursive: true })
    writeFileSync(join(cwd, file), text)
  }
  const { scripts, type } = JSON.parse(readFileSync('package.json', 'utf8'))
  for (const [part, files] of Object.entries(PARTS)) {
    scripts[`build:${part}`] = `sh compiler ${part} ${files}`
    write(files.split(' ')[1], 'main')
  }
  for (const path of [
    'api/scripts',
    'api/rules',
    'api/words',
    'api/turns.ts',
    'package-lock.json',
    'tsconfig.json',
  ])
    cpSync(path, join(cwd, path), { recursive: true })
  write('package.json', JSON.stringify({ type, scripts }))
  write('compiler', COMPILER)

  // npm runs this for every "npx hangman" in a checkout.
  const prepare = ['-u', 'NODE_OPTIONS', 'npm', 'run', '--silent', 'prepare']
  async function builtAfter(file: string, text: string) {
    write(file, text)
    write('builds', '')
    const { stdout } = await promisify(execFile)('env', prepare, { cwd, env: CLEAN_ENV })
    t.equal(stdout, '')
    return readFileSync(join(cwd, 'builds'), 'utf8').split('\n').filter(Boolean).sort()
  }

  t.same(await builtAfter('web/source', 'first'), ['api', 'dict', 'types', 'web'])
  t.equal(statSync(join(cwd, 'dist/api/cli/main.js')).mode & 0o111, 0o111)
  t.same(await builtAfter('api/test/new.ts', ''), [])
  t.same(await builtAfter('api/new.ts', ''), ['api'])
  t.same(await builtAfter('web/new.graphql', ''), ['api', 'types', 'web'])

  await t.rejects(builtAfter('web/source', 'broken'))
  t.same(await builtAfter('web/source', 'first'), ['web'], 'a failure leaves nothing trusted')
  t.same(await builtAfter('web/source', 'second'), ['web'])
  t.same(readdirSync(join(cwd, 'dist/web')), ['.made-from', 'second.js'])
})
