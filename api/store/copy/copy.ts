import { hash } from 'node:crypto'
import { OpenError, type Reader, type Sql } from '../database.js'
import { applyMigrations, readFormat } from '../installation.js'
import { MIGRATIONS } from '../migrations.js'
import { cannot, isPostgresUrl, withoutPassword } from '../open.js'
import type { End } from './end.js'
import { countRows, describeTables, insertRows, pagesOf, valuesOf } from './tables.js'
import type { Row, Table } from './tables.js'

export interface Progress {
  readonly stage: 'copying' | 'checking' | 'done'
  readonly table: string
  readonly rows: number
  readonly total: number
}

/** Of rows in any order, since the two databases sort text differently. */
class Checksum {
  rows = 0
  sum = 0n

  add(rows: readonly Row[], { columns }: Table): void {
    for (const row of rows) {
      // pg gives a large integer as text.
      const values = valuesOf(row, columns).map((value) => value?.toString())
      this.sum += BigInt(`0x${hash('sha256', JSON.stringify(values))}`)
    }
    this.rows += rows.length
  }
}

async function copyTable(
  table: Table,
  source: Reader,
  target: Sql,
  keepNumbers: string,
  report: (progress: Progress) => void,
): Promise<void> {
  const total = await countRows(source, table)
  const [sent, stored] = [new Checksum(), new Checksum()]
  // A migration has given the target an installation id of its own, and cookies are named by it.
  await target.run(`DELETE FROM "${table.name}"`, [])

  for await (const rows of pagesOf(source, table)) {
    await insertRows(target, table, rows, keepNumbers)
    sent.add(rows, table)
    report({ stage: 'copying', table: table.name, rows: sent.rows, total })
  }
  for await (const rows of pagesOf(target, table)) {
    stored.add(rows, table)
    report({ stage: 'checking', table: table.name, rows: stored.rows, total })
  }
  if (stored.rows !== total || stored.sum !== sent.sum) {
    throw new OpenError(`the copy of the table "${table.name}" differs from the original`)
  }
  report({ stage: 'done', table: table.name, rows: total, total })
}

/** Each driver is loaded on demand, as for a server. */
async function endFor(address: string): Promise<End> {
  if (isPostgresUrl(address)) return (await import('./postgres.js')).postgresEnd
  return (await import('./sqlite.js')).sqliteEnd
}

/** Between SQLite and PostgreSQL. The copy has the original's format, until a server migrates it. */
export async function copyDatabase(
  from: string,
  to: string,
  report: (progress: Progress) => void,
): Promise<void> {
  let failing = `read ${withoutPassword(from)}`
  try {
    const [reading, writing] = [await endFor(from), await endFor(to)]
    await reading.read(from, async (source) => {
      const format = await readFormat(source, reading.dialect)
      if (format === 0) throw new OpenError('it is empty')

      failing = `copy to ${withoutPassword(to)}`
      await writing.fill(to, async (target) => {
        await applyMigrations(target, writing.dialect, MIGRATIONS.slice(0, format))
        for (const table of await describeTables(reading.dialect === 'sqlite' ? source : target)) {
          await copyTable(table, source, target, writing.keepNumbers, report)
        }
      })
    })
  } catch (error) {
    cannot(failing, error)
  }
}
