import { spawnSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { startServer } from '../support/command.js'
import { newFolder } from '../support/folder.js'
import { needsPrograms } from '../support/needs.js'

const [, unit] = /```ini\n(.*?)```/s.exec(readFileSync('docs/running.md', 'utf8'))

/** A setting that it ignores, such as a misspelt one, does not change its exit code. */
function complaintsAbout(text: string) {
  const file = join(newFolder(), 'hangman.service')
  writeFileSync(file, text)
  const { status, stderr } = spawnSync('systemd-analyze', ['verify', file], { encoding: 'utf8' })
  // It also speaks of the machine's own units.
  const lines = stderr.split('\n').filter((line) => line.includes('hangman'))
  return status === 0 ? lines : [stderr]
}

t.test("systemd accepts the manual's unit", needsPrograms('systemd-analyze'), async (t) => {
  t.same(complaintsAbout(unit), [])
  t.match(complaintsAbout(unit.replace('Restart=', 'Restrat=')), [/Restrat/])
})

t.test('its command serves, and stops cleanly', async (t) => {
  const [, flags] = /^ExecStart=.* hangman serve (.*)/m.exec(unit)
  const server = await startServer(t, { flags: flags.split(' ') })
  t.equal((await server.client().start()).status, 'IN_PROGRESS')
  t.equal((await server.stop('SIGTERM')).code, 0)
})
