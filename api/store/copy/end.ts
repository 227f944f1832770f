import type { Reader, Sql } from '../database.js'

/** What a kind of database does at either end of a copy. */
export interface End {
  readonly dialect: 'sqlite' | 'postgres'
  /** Lets an INSERT set a column that the database would number itself. */
  readonly keepNumbers: string
  /** Refuses a database that is being served, and changes nothing. */
  read(address: string, use: (sql: Reader) => Promise<void>): Promise<void>
  /** Refuses a database that is not empty. Nothing of the work is kept unless all of it is. */
  fill(address: string, work: (sql: Sql) => Promise<void>): Promise<void>
}
