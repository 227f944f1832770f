import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { runCommand } from '../support/command.js'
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

t.test('a file in an old encoding is refused with the remedy', async (t) => {
  writeFileSync(file, Buffer.from('räv\nbjörn\n', 'latin1'))
  t.match(await runCommand(['words', `sv=${file}`]), {
    code: 1,
    stdout: /^$/,
    stderr: /^error: .*week3\.txt.*UTF-8.*\n$/,
  })
})
