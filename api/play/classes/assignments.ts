// The lists that a class has been set. Its results are the lists' own standings.
import type { ListLabel } from '../../rules/game.js'
import * as stored from '../../store/classes.js'
import type { SchoolClass } from '../../store/classes.js'
import { findPlayer } from '../../store/players.js'
import { lockSharedList } from '../../store/shared-lists.js'
import { standingsOf, standingsOn } from '../../store/standings.js'
import { findOwnList } from '../lists.js'
import type { Caller } from '../players.js'
import { viewOwnStanding, type StandingView } from '../results.js'
import type { Services } from '../services.js'
import { changeClass } from './access.js'

interface Request {
  readonly classId: string
  readonly wordListId: string
  /** Left out, it stays as it is. */
  readonly dueOn?: string | null
}

export interface OwnAssignment {
  readonly wordList: ListLabel
  readonly dueOn: string | null
  readonly standing: StandingView | null
}

/** A class has only its teacher's lists, so it can have no more than a player may share. */
export function assignList(
  services: Services,
  caller: Caller,
  { classId, wordListId, dueOn }: Request,
): Promise<SchoolClass> {
  return changeClass(services, caller, classId, async (sql) => {
    await lockSharedList(sql, wordListId)
    await findOwnList(sql, caller.playerId, wordListId)
    await stored.saveAssignment(sql, classId, wordListId, dueOn)
  })
}

export function unassignList(
  services: Services,
  caller: Caller,
  { classId, wordListId }: Request,
): Promise<SchoolClass> {
  return changeClass(services, caller, classId, (sql) =>
    stored.removeAssignment(sql, classId, wordListId),
  )
}

export async function getClassStandings(
  { database }: Services,
  { classId, list }: stored.Assignment,
): Promise<StandingView[]> {
  return (await standingsOn(database, list.wordList.id, classId)).map(viewOwnStanding)
}

const NO_DATE = 'later'

/** The earliest due comes first, and then the newest. */
export async function getOwnAssignments(
  { database }: Services,
  { playerId }: Caller,
): Promise<OwnAssignment[]> {
  const classId = (await findPlayer(database, playerId))?.classId
  if (classId === undefined) return []
  const standings = await standingsOf(database, playerId)
  return (await stored.assignmentsOf(database, classId))
    .map(({ list: { wordList }, dueOn }) => {
      const standing = standings.get(wordList.id)
      return { wordList, dueOn, standing: standing ? viewOwnStanding(standing) : null }
    })
    .sort((a, b) => (a.dueOn ?? NO_DATE).localeCompare(b.dueOn ?? NO_DATE, 'en'))
}
