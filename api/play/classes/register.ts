// A class and the pupils in it.
import { randomUUID } from 'node:crypto'
import { LIMITS } from '../../rules/limits.js'
import { Refusal } from '../../rules/refusal.js'
import { classesOf, findClass, removeClass, saveClass } from '../../store/classes.js'
import type { SchoolClass } from '../../store/classes.js'
import type { Transaction } from '../../store/database.js'
import { lockPlayer, savePlayer } from '../../store/players.js'
import { pupilsOf, wardsUnder } from '../../store/wards.js'
import { eraseOwner, eraseWithWards } from '../erasure.js'
import { readName } from '../input.js'
import { keepPlayer, lockCaller, managedPlayer, newPlayer, storeName } from '../players.js'
import type { Caller, Owner } from '../players.js'
import { hashOfRequest } from '../request-ids.js'
import type { Services, StoreServices } from '../services.js'
import { changeClass, classIdOf, findOwnClass, unknownPupil } from './access.js'
import { issueCard } from './cards.js'

const REQUESTS_REMEMBERED = 50

/** Is told how many pupils would be made, and may refuse them by throwing. */
type Charge = (count: number) => Promise<void>

interface Request {
  readonly names: readonly string[]
  readonly requestId?: string | null
}

/** The mark of the request that made the class stays first, however many follow. */
function withMark({ done }: SchoolClass, mark: string): Pick<SchoolClass, 'done'> {
  return { done: [...done.slice(0, 1), ...done.slice(1).slice(-REQUESTS_REMEMBERED), mark] }
}

const markOf = (requestId: Request['requestId'], ...content: unknown[]): string =>
  hashOfRequest(requestId, ...content) ?? randomUUID()

/** Two columns of a spreadsheet come with a tab between them. No name is too rude for a register. */
const readPupilName = (typed: string): string =>
  readName(typed.replace(/\s+/g, ' '), LIMITS.playerNameLength)

function refuseIfTooMany(count: number): void {
  const limit = LIMITS.pupilsPerClass
  if (count <= limit) return
  const message = `A class has at most ${limit} pupils. Split it up.`
  throw new Refusal('TOO_MANY_PUPILS', message, { limit })
}

function readRegister(lines: readonly string[]): string[] {
  refuseIfTooMany(lines.filter((line) => line.trim() !== '').length)
  return lines.flatMap((typed, index) => {
    try {
      return typed.trim() === '' ? [] : readPupilName(typed)
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      const line = index + 1
      throw new Refusal(error.reason, `Name ${line}: ${error.message}`, { ...error.values, line })
    }
  })
}

/** The second Sam is stored as "Sam (2)", so that their card and every page agree on who is who. */
function unlike(taken: ReadonlySet<string>, name: string): string {
  let free = name
  for (let nth = 2; taken.has(free); nth++) free = `${name} (${nth})`
  return free
}

async function enrol(
  services: Services,
  sql: Transaction,
  classId: string,
  names: readonly string[],
): Promise<void> {
  const taken = new Set((await pupilsOf(sql, classId)).map(({ name }) => name))
  for (const typed of names) {
    const id = randomUUID()
    const name = unlike(taken, typed)
    taken.add(name)
    await savePlayer(sql, { ...newPlayer(id, name, null), classId })
    await issueCard(services, sql, id, classId)
  }
}

/** With no caller, a player is created in the same transaction, so a refusal leaves nothing. */
export async function createClass(
  services: Services,
  caller: Caller | null,
  request: Request & { readonly name: string },
  charge: Charge,
): Promise<{ class: SchoolClass; playerId: string; token: string | null }> {
  const name = readName(request.name, LIMITS.classNameLength)
  const names = readRegister(request.names)
  await charge(names.length)
  const mark = markOf(request.requestId, name, names)
  const playerId = caller?.playerId ?? randomUUID()

  return services.database.transaction(async (sql) => {
    const token = await keepPlayer(sql, playerId, caller === null)
    const teacher = await lockCaller(sql, playerId)
    if (teacher.isGuest || teacher.classId) throw managedPlayer()
    const others = await classesOf(sql, playerId)
    const made = others.find(({ done }) => done[0] === mark)
    if (made) return { class: made, playerId, token }
    const limit = LIMITS.classesPerTeacher
    if (others.length >= limit) {
      const message = `A teacher may have ${limit} classes. Delete one first.`
      throw new Refusal('TOO_MANY_CLASSES', message, { limit })
    }
    const created = { id: randomUUID(), teacherId: playerId, name, done: [mark] }
    await saveClass(sql, created)
    await enrol(services, sql, created.id, names)
    return { class: created, playerId, token }
  })
}

export function renameClass(
  services: Services,
  caller: Caller,
  id: string,
  typed: string,
): Promise<SchoolClass> {
  const name = readName(typed, LIMITS.classNameLength)
  return changeClass(services, caller, id, () => Promise.resolve({ name }))
}

export async function addPupils(
  services: Services,
  caller: Caller,
  { classId, ...request }: Request & { readonly classId: string },
  charge: Charge,
): Promise<SchoolClass> {
  const names = readRegister(request.names)
  await charge(names.length)
  const mark = markOf(request.requestId, names)
  return changeClass(services, caller, classId, async (sql, found) => {
    if (found.done.includes(mark)) return found
    refuseIfTooMany((await wardsUnder(sql, classId)).length + names.length)
    await enrol(services, sql, classId, names)
    return withMark(found, mark)
  })
}

export async function renamePupil(
  services: Services,
  caller: Caller,
  pupilId: string,
  typed: string,
): Promise<SchoolClass> {
  const wanted = readPupilName(typed)
  const classId = await classIdOf(services.database, pupilId)
  return changeClass(services, caller, classId, async (sql) => {
    const pupil = await lockPlayer(sql, pupilId)
    if (!pupil) throw unknownPupil()
    const others = (await pupilsOf(sql, classId)).filter(({ id }) => id !== pupilId)
    const name = unlike(new Set(others.map((other) => other.name)), wanted)
    if (pupil.name !== name) await storeName(sql, pupil, name)
  })
}

export async function removePupil(
  services: Services,
  caller: Caller,
  pupilId: string,
): Promise<SchoolClass> {
  const { database } = services
  // The pupil's id marks the request, so that a retry finds the class after the pupil has gone.
  const mark = markOf(pupilId)
  const found =
    (await classesOf(database, caller.playerId)).find(({ done }) => done.includes(mark)) ??
    (await changeClass(services, caller, await classIdOf(database, pupilId), (_, before) =>
      Promise.resolve(withMark(before, mark)),
    ))
  await eraseWithWards(services, pupilId)
  return found
}

/** Does nothing if it has gone already. */
export async function deleteClass(
  services: StoreServices,
  caller: Owner,
  id: string,
): Promise<void> {
  if (!(await findClass(services.database, id))) return
  await findOwnClass(services.database, caller, id)
  const owner = { ownerId: id, playerId: caller.playerId }
  await eraseOwner(services, owner, (sql) => removeClass(sql, id))
}
