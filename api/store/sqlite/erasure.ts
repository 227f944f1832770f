import type { Connection } from './connection.js'

// Kept in the file's header, so a backup carries it too.
const HOLDS_NO_LEFTOVERS = 1

/** Rewrites, once, a file from a release that left deleted rows readable in its free space. */
export async function eraseLeftovers(connection: Connection): Promise<void> {
  const header = await connection.one<{ user_version: number }>('PRAGMA user_version', [])
  if (header?.user_version === HOLDS_NO_LEFTOVERS) return
  try {
    // By default libsql would make the copy in memory.
    connection.exec(`
      PRAGMA temp_store = FILE;
      VACUUM;
      PRAGMA user_version = ${HOLDS_NO_LEFTOVERS};
    `)
  } catch (error) {
    // Too little room for a copy is no reason to keep the players out.
    const { message } = ((error as Error).cause ?? error) as Error
    process.emitWarning(`Old deleted data is not yet erased (${message}). The next start retries.`)
  }
  connection.exec('PRAGMA temp_store = DEFAULT')
}
