import type { Change, Transaction } from '../database.js'
import type { Connection } from './connection.js'

export interface Job {
  /** Does the work, and gives what to call once it is committed. */
  readonly work: (transaction: Transaction) => Promise<() => void>
  readonly reject: (error: unknown) => void
}

interface Outcome {
  readonly changes: readonly Change[]
  readonly answer: () => void
  /** It failed after it had written something. */
  readonly mustBeUndone?: boolean
}

async function runJob(job: Job, connection: Connection): Promise<Outcome> {
  const changes: Change[] = []
  let hasWritten = false as boolean
  try {
    const answer = await job.work({
      one: (text, parameters) => connection.one(text, parameters),
      all: (text, parameters) => connection.all(text, parameters),
      async run(text, parameters) {
        const changed = await connection.run(text, parameters)
        // A change of the tables themselves counts no rows.
        hasWritten ||= changed > 0 || !text.startsWith('UPDATE')
        return changed
      },
      announce: (change) => changes.push(change),
    })
    return { changes, answer }
  } catch (error) {
    // After a full disk, SQLite may have rolled back the whole transaction by itself.
    if (!connection.isInTransaction) throw error
    // Even a refusal waits for the commit: it may rest on what an earlier job wrote.
    return { changes: [], answer: () => job.reject(error), mustBeUndone: hasWritten }
  }
}

/** Failing after a write is so rare that starting over costs less than a savepoint for each job. */
async function runAll(jobs: readonly Job[], connection: Connection): Promise<Outcome[]> {
  connection.endTransaction()
  connection.exec('BEGIN IMMEDIATE')
  const outcomes: Outcome[] = []
  for (const [index, job] of jobs.entries()) {
    const outcome = await runJob(job, connection)
    if (outcome.mustBeUndone)
      return [outcome, ...(await runAll(jobs.toSpliced(index, 1), connection))]
    outcomes.push(outcome)
  }
  return outcomes
}

/** Stores several jobs with one wait for the disk. One that fails does not fail the others. */
export async function commitTogether(
  jobs: readonly Job[],
  connection: Connection,
): Promise<Outcome[]> {
  try {
    const outcomes = await runAll(jobs, connection)
    connection.exec('COMMIT')
    return outcomes
  } finally {
    connection.endTransaction()
    connection.exec('BEGIN')
  }
}
