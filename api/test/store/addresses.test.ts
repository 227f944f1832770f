import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import t from 'tap'
import { checkAddress, withoutPassword } from '../../store/open.js'
import { runCommand } from '../support/command.js'
import { newFolder, newSqliteFile } from '../support/folder.js'

t.test('what was meant for a database server is never taken for a file', async (t) => {
  for (const address of [
    'jdbc:postgresql://db/hangman?user=ann&password=hunter2',
    'jdbc:postgresql:hangman',
    'postgres:/ann:hunter2@db/hangman',
    'postgres//ann:hunter2@db/hangman',
    'postgresql+asyncpg://ann:hunter2@db/hangman',
    'POSTGRES://db/hangman',
    ' postgres://db/hangman',
    '"postgres://db/hangman"',
    'ann:hunter2@db/hangman',
    'host=db user=ann password=hunter2',
    'Server=db;Password=hunter2',
    'sqlite:games.db',
    ':memory:',
    '',
  ]) {
    t.throws(() => checkAddress(address), /^(?!.*hunter2).*the path of a file/, address)
  }
  for (const address of [
    'postgresql://ann:hunter2@db/hangman',
    'postgres.db',
    'C:/Users/ann@school/games.db',
    'C:\\games.db',
    '/home/ann@school/backup-2026-01-05T08:30:00.db',
  ]) {
    t.equal(checkAddress(address), address)
  }
})

t.test('no part of a password is printed', async (t) => {
  t.equal(withoutPassword('postgres://ann:a@b:c@db/x'), 'postgres://ann@db/x')
  t.equal(
    withoutPassword('postgres://db:5432/x?password=a@b&sslpassword=c'),
    'postgres://db:5432/x?password=…&sslpassword=…',
  )
})

t.test('every command refuses it, makes nothing and keeps the password', async (t) => {
  const folder = newFolder()
  const address = join(folder, 'postgres:/ann:hunter2@db/hangman')
  const file = newSqliteFile()
  const refuses = async (args, env?, reason = /the path of a file/) => {
    const { code, stdout, stderr } = await runCommand(args, env)
    t.match({ code, stderr }, { code: 1, stderr: reason }, args[0])
    t.notMatch(stdout + stderr, 'hunter2')
  }
  await refuses(['serve', '--port', '0'], { HANGMAN_DATABASE: address })
  await refuses(['backup', file, '--database', address])
  await refuses(['restore', address, '--database', file])
  await refuses(['remove', '12345678', '--database', address])
  await refuses(['copy', file, address])
  await refuses(['words', file, `--database=${address}`], {}, /unknown option/)
  t.same(readdirSync(folder), [])
})
