// Only its teacher reads or changes a class.
import { Refusal } from '../../rules/refusal.js'
import { findClass, saveClass, type SchoolClass } from '../../store/classes.js'
import type { Reader, Transaction } from '../../store/database.js'
import { findPlayer } from '../../store/players.js'
import { lockCaller, type Owner } from '../players.js'
import type { StoreServices } from '../services.js'

export const unknownPupil = (): Refusal =>
  new Refusal('UNKNOWN_PUPIL', 'There is no such pupil. See myClasses.')

export async function findOwnClass(sql: Reader, caller: Owner, id: string): Promise<SchoolClass> {
  const found = await findClass(sql, id)
  if (!found) throw new Refusal('UNKNOWN_CLASS', 'There is no such class. See myClasses.')
  if (found.teacherId === caller.playerId) return found
  throw new Refusal('NOT_YOUR_CLASS', 'Only its teacher can do that with a class. See myClasses.')
}

export async function classIdOf(sql: Reader, pupilId: string): Promise<string> {
  const classId = (await findPlayer(sql, pupilId))?.classId
  if (classId === undefined) throw unknownPupil()
  return classId
}

/** Runs a change under the teacher's lock, stores what it gives, and tells the class's watchers. */
export function changeClass(
  { database }: StoreServices,
  caller: Owner,
  id: string,
  change: (sql: Transaction, found: SchoolClass) => Promise<Partial<SchoolClass>> | Promise<void>,
): Promise<SchoolClass> {
  return database.transaction(async (sql) => {
    await lockCaller(sql, caller.playerId)
    const found = await findOwnClass(sql, caller, id)
    const changed = { ...found, ...(await change(sql, found)) }
    await saveClass(sql, changed)
    return changed
  })
}

/** Null for anyone but a pupil. */
export async function getClassName(
  { database }: StoreServices,
  playerId: string,
): Promise<string | null> {
  const classId = (await findPlayer(database, playerId))?.classId
  return classId === undefined ? null : ((await findClass(database, classId))?.name ?? null)
}
