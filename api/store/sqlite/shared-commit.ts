import { Refusal } from '../../rules/refusal.js'
import { timeCommit } from '../../signals.js'
import type { Change, Transaction } from '../database.js'
import { isRead, type Connection } from './connection.js'

export type Work = (transaction: Transaction) => Promise<unknown>

export type Outcome =
  | { readonly result: unknown; readonly changes: readonly Change[] }
  | { readonly error: unknown; readonly mustBeUndone: boolean }

async function runOne(work: Work, connection: Connection): Promise<Outcome> {
  const changes: Change[] = []
  let hasWritten = false as boolean
  try {
    const result = await work({
      one(text, parameters) {
        hasWritten ||= !isRead(text)
        return connection.one(text, parameters)
      },
      all(text, parameters) {
        hasWritten ||= !isRead(text)
        return connection.all(text, parameters)
      },
      async run(text, parameters) {
        const changed = await connection.run(text, parameters)
        // A change of the tables themselves counts no rows.
        hasWritten ||= changed > 0 || !text.startsWith('UPDATE')
        return changed
      },
      announce: (change) => changes.push(change),
    })
    return { result, changes }
  } catch (error) {
    // After a full disk, SQLite may have rolled back the whole transaction by itself.
    if (!connection.isInTransaction) throw error
    // Even a refusal waits for the commit: it may rest on what earlier work wrote.
    // A statement that met a damaged page may be half done, and bars the commit.
    const isOutage = error instanceof Refusal && error.code === 'UNAVAILABLE'
    return { error, mustBeUndone: hasWritten || isOutage }
  }
}

/** Failing after a write is so rare that starting over costs less than a savepoint for each. */
async function runAll(works: readonly Work[], connection: Connection): Promise<Outcome[]> {
  connection.endTransaction()
  connection.exec('BEGIN IMMEDIATE')
  const outcomes: Outcome[] = []
  for (const [index, work] of works.entries()) {
    const outcome = await runOne(work, connection)
    if ('error' in outcome && outcome.mustBeUndone) {
      return (await runAll(works.toSpliced(index, 1), connection)).toSpliced(index, 0, outcome)
    }
    outcomes.push(outcome)
  }
  return outcomes
}

/** Stores several transactions with one wait for the disk. One that fails does not fail the others. */
export async function commitTogether(
  works: readonly Work[],
  connection: Connection,
): Promise<Outcome[]> {
  try {
    const outcomes = await runAll(works, connection)
    const committed = timeCommit()
    connection.exec('COMMIT')
    committed()
    return outcomes
  } finally {
    connection.endTransaction()
  }
}
