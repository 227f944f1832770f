import type { Change, Transaction } from '../database.js'
import type { Connection } from './connection.js'

export interface Job {
  /** Does the work, and gives what to call once it is committed. */
  readonly work: (transaction: Transaction) => Promise<() => void>
  readonly reject: (error: unknown) => void
}

/** Runs one job so that, if it fails, it takes nothing of the others with it. */
async function runJob(job: Job, connection: Connection, changes: Change[]): Promise<() => void> {
  const earlierChanges = changes.length
  connection.exec('SAVEPOINT job')
  try {
    const resolve = await job.work({
      one: (text, parameters) => connection.one(text, parameters),
      all: (text, parameters) => connection.all(text, parameters),
      run: (text, parameters) => connection.run(text, parameters),
      announce: (change) => changes.push(change),
    })
    connection.exec('RELEASE job')
    return resolve
  } catch (error) {
    // After a full disk, SQLite may have rolled back the whole transaction by itself.
    if (!connection.isInTransaction) throw error
    connection.exec('ROLLBACK TO job; RELEASE job')
    changes.length = earlierChanges
    // Even a refusal waits for the commit: it may rest on what an earlier job wrote.
    return () => job.reject(error)
  }
}

/**
 * Stores several jobs with one wait for the disk, which is most of what a move costs.
 * Gives their changes, and what to call to answer them.
 */
export async function commitTogether(
  jobs: readonly Job[],
  connection: Connection,
): Promise<{ changes: Change[]; answers: (() => void)[] }> {
  const changes: Change[] = []
  const answers: (() => void)[] = []
  connection.exec('BEGIN IMMEDIATE')
  try {
    for (const job of jobs) answers.push(await runJob(job, connection, changes))
    connection.exec('COMMIT')
    return { changes, answers }
  } finally {
    if (connection.isInTransaction) connection.exec('ROLLBACK')
  }
}
