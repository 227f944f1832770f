// The project's own build scripts, in a checkout whose compilers are small stand-ins.
import { execFile } from 'node:child_process'
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { CLEAN_ENV } from '../support/command.js'
import { newFolder } from '../support/folder.js'

// Like Vite, it first empties its folder. It notes what a visitor would get at that moment.
const COMPILER = `
  import fs from 'node:fs'
  const [part, , given] = process.argv.slice(2)
  const source = fs.readFileSync('web/source', 'utf8')
  const write = (file, text) => {
    fs.mkdirSync(file.replace(/[^/]*$/, ''), { recursive: true })
    fs.writeFileSync(file, text)
  }
  if (part === 'api') write((given ?? 'dist') + '/api/cli/main.js', '#!/usr/bin/env node')
  else {
    const folder = 'web/' + (given ?? '../dist/web')
    fs.rmSync(folder, { recursive: true, force: true })
    const page = 'dist/web/index.html'
    fs.appendFileSync('builds', (fs.existsSync(page) ? fs.readFileSync(page) : 'nothing') + ' ')
    if (source === 'broken') process.exit(1)
    write(folder + '/assets/' + source + '.js', '')
    write(folder + '/index.html', source)
  }`

t.test('a checkout is rebuilt only after a change, and its site stays up', async (t) => {
  const cwd = newFolder()
  const write = (file, text) => writeFileSync(join(cwd, file), text)
  const read = (file) => readFileSync(join(cwd, file), 'utf8')
  const { scripts, type } = JSON.parse(readFileSync('package.json', 'utf8'))
  Object.assign(scripts, { 'build:types': 'true', 'build:dict': 'true' })
  for (const part of ['api', 'web']) scripts[`build:${part}`] = `node compiler.js ${part}`
  cpSync('api/scripts', join(cwd, 'api/scripts'), { recursive: true })
  for (const folder of ['web', 'dict']) mkdirSync(join(cwd, folder))
  for (const file of ['schema.graphql', 'package-lock.json', 'tsconfig.json']) write(file, '{}')
  write('package.json', JSON.stringify({ type, scripts }))
  write('compiler.js', COMPILER)

  // npm runs this for every "npx hangman" in a checkout.
  const prepare = ['-u', 'NODE_OPTIONS', 'npm', 'run', '--silent', 'prepare']
  function buildFrom(source: string) {
    write('web/source', source)
    return promisify(execFile)('env', prepare, { cwd, env: CLEAN_ENV })
  }

  t.equal((await buildFrom('first')).stdout, '')
  await buildFrom('first')
  t.equal(read('builds'), 'nothing ')

  await t.rejects(buildFrom('broken'))
  await buildFrom('second')
  t.equal(read('builds'), 'nothing first first ')
  t.equal(read('dist/web/index.html'), 'second')
  t.same(readdirSync(join(cwd, 'dist/web/assets')), ['second.js'])
  t.same(readdirSync(join(cwd, 'dist')), ['.made-from', 'api', 'web'])
})
