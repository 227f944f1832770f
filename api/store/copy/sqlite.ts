import { realpathSync } from 'node:fs'
import { OpenError, type Reader } from '../database.js'
import { readFormat } from '../installation.js'
import { openSqlite } from '../sqlite/database.js'
import { holdsData, lockDatabase, readExisting } from '../sqlite/files.js'
import type { End } from './end.js'

const SERVED = 'a server has it open; stop it first or, for a trial, copy a "hangman backup" of it'

async function refuseData(sql: Reader): Promise<void> {
  if ((await readFormat(sql, 'sqlite')) > 0)
    throw new OpenError('it is not empty; choose a new name')
}

export const sqliteEnd: End = {
  dialect: 'sqlite',
  keepNumbers: '',

  read: (file, use) =>
    readExisting(file, (connection) => {
      const unlock = lockDatabase(realpathSync(file), SERVED)
      return use(connection).finally(unlock)
    }),

  async fill(file, work) {
    // Opening a file for writing may rewrite it, so one that is refused is not opened.
    if (holdsData(file)) await readExisting(file, refuseData)
    const database = await openSqlite(file)
    try {
      await database.longTransaction((sql) => refuseData(sql).then(() => work(sql)))
    } finally {
      await database.close()
    }
  },
}
