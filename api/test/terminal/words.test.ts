import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { COMMAND, runCommand, startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'

const file = join(newFolder(), 'week3.txt')

t.test('words go to standard output, and what was skipped to standard error', async (t) => {
  writeFileSync(file, 'word,clue\nCat,"a small\npet"\nice cream,\nx,\nbe\x07ll,\n')
  const { code, stdout, stderr } = await runCommand(['words', file])
  t.same([code, stdout], [0, 'cat\ta small pet\nice cream\n'])
  t.match(
    stderr,
    /Line 5: fewer than 2 letters: x\nLine 6: an unprintable.*\n2 playable in English/,
  )
  t.notOk(stderr.includes('\x07'))
})

t.test('the notes say how a file was read, and flags overrule them', async (t) => {
  writeFileSync(file, 'english,german,score\nowl,Eule,0\n')
  t.match(await runCommand(['words', file]), {
    stdout: /^owl\tEule\n$/,
    stderr:
      /\nNote: Column 3 \(score\) holds numbers, and is left out\.\n +Otherwise: --clue-column 3\n$/,
  })
  const flags = ['--word-column', '2', '--clue-column', '0', '--no-header']
  t.equal((await runCommand(['words', file, ...flags])).stdout, 'german\neule\n')
})

t.test('a note gives the flag for the other reading', async (t) => {
  writeFileSync(file, 'rain-Regen\nsnow-Schnee\n')
  t.match((await runCommand(['words', file])).stderr, /Otherwise: --separator='-'\n$/)
  const { stdout } = await runCommand(['words', file, '--separator=-'])
  t.equal(stdout, 'rain\tRegen\nsnow\tSchnee\n')
})

t.test('a tab may be named as it is in code', async (t) => {
  writeFileSync(file, 'go,went\tgehen\n')
  t.match(await runCommand(['words', file, '--separator', '\\t']), {
    stdout: 'go,went\tgehen\n',
    stderr: /^(?!.*parting)/s,
  })
})

t.test('serve says that a file has notes', async (t) => {
  const server = await startServer(t, { lists: { 'pets.txt': 'cat: a small pet' } })
  t.match(server.output(), 'pets (1); 1 note on how it was read: see "hangman words"')
})

t.test('the most lines that are empty or skipped fit in a small heap', async (t) => {
  writeFileSync(file, `${'\n'.repeat(599_999)}${'я\n'.repeat(400_000)}кот`)
  const command = ['-u', 'NODE_OPTIONS', process.execPath, '--max-old-space-size=96', COMMAND]
  const { stdout, stderr } = await promisify(execFile)('env', [...command, 'words', `ru=${file}`])
  t.equal(stdout, 'кот\n')
  t.match(stderr.slice(-200), /And 390,000 more\.\n.*fewer than 2 letters \(400,000\)/)
})

t.test('a file in an old encoding is refused with the remedy', async (t) => {
  writeFileSync(file, Buffer.from('räv\nbjörn\n', 'latin1'))
  t.match(await runCommand(['words', `sv=${file}`]), {
    code: 1,
    stdout: /^$/,
    stderr: /^error: .*week3\.txt.*UTF-8.*\n$/,
  })
})
