// The people on a shared list: joining it, their answers, and the author's say over them.
import type { ListLabel } from '../rules/game.js'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import { answersOf, revise, type Answer, type Standing } from '../rules/standing.js'
import { findClass } from '../store/classes.js'
import type { Transaction } from '../store/database.js'
import { finishedGamesBefore } from '../store/history.js'
import {
  entriesOf,
  findByResultsId,
  findSharedList,
  lockSharedList,
} from '../store/shared-lists.js'
import { findStanding, standingsOn } from '../store/standings.js'
import { dismissGuests } from './erasure.js'
import { fromCursor, pageOf, type Page } from './games.js'
import { tileIdOf } from './list-links.js'
import { findOwnList } from './lists.js'
import { readShownName, shownName } from './names.js'
import type { Caller } from './players.js'
import type { Services } from './services.js'
import { storeStanding, withdraw } from './standings.js'

export interface StandingView extends Standing {
  readonly progress: number
}

interface Someone {
  readonly wordListId: string
  readonly playerId: string
}

interface AnswersRequest {
  readonly classId?: string | null
  readonly playerId?: string | null
  readonly word?: string | null
  readonly after?: string | null
}

/** For a pupil and their teacher, from whom no name in the register is hidden. */
export function viewOwnStanding(standing: Standing): StandingView {
  return { ...standing, progress: standing.played }
}

export function viewStanding(standing: Standing, list: ListLabel): StandingView {
  return viewOwnStanding({ ...standing, name: shownName(standing.name, list.language) })
}

export async function getOwnStanding(
  { database }: Services,
  { playerId }: Caller,
  listId: string,
): Promise<StandingView | null> {
  const list = await findSharedList(database, listId)
  const standing = await findStanding(database, listId, playerId)
  return list && standing && viewStanding(standing, list.wordList)
}

export async function getStandings(
  services: Services,
  resultsId: string,
): Promise<StandingView[] | null> {
  const list = (await findByResultsId(services.database, resultsId))?.wordList ?? null
  return (
    list && (await standingsOn(services.database, list.id)).map((each) => viewStanding(each, list))
  )
}

async function readAnswers(
  { database }: Services,
  listId: string,
  { classId, playerId = null, word = null, after = null }: AnswersRequest,
): Promise<Page<Answer>> {
  const entries = await entriesOf(database, listId)
  // No entry has the empty id.
  const entryId = word === null ? null : (entries.find((each) => each.word === word)?.id ?? '')
  const size = LIMITS.answersPerPage
  const scope = { sharedListId: listId, classId, playerId, entryId }
  const found = await finishedGamesBefore(database, scope, fromCursor(after), size + 1)
  const { nodes, pageInfo } = pageOf(found, size, (row) => row)
  return { nodes: answersOf(nodes, entries), pageInfo }
}

export async function getAnswers(
  services: Services,
  { resultsId, ...request }: AnswersRequest & { readonly resultsId: string },
): Promise<Page<Answer> | null> {
  const list = (await findByResultsId(services.database, resultsId))?.wordList ?? null
  return list && readAnswers(services, list.id, request)
}

export function getOwnAnswers(
  services: Services,
  { playerId }: Caller,
  { wordListId, after }: { readonly wordListId: string; readonly after?: string | null },
): Promise<Page<Answer>> {
  return readAnswers(services, wordListId, { playerId, after })
}

async function lockAsAuthor(
  sql: Transaction,
  caller: Caller,
  { wordListId, playerId }: Someone,
): Promise<{ list: ListLabel; standing: Standing }> {
  const list = (await findOwnList(sql, caller.playerId, wordListId)).wordList
  await lockSharedList(sql, wordListId)
  const standing =
    (await findStanding(sql, wordListId, playerId)) ??
    (await standingsOn(sql, wordListId)).find((each) => tileIdOf(each.playerId) === playerId)
  if (!standing) throw new Refusal('NOT_ON_LIST', 'There is no such player on this list.')
  // Off a list that they are set, a pupil would show as not begun and could never begin.
  if (standing.classId && (await findClass(sql, standing.classId))?.teacherId === caller.playerId) {
    throw new Refusal('YOUR_PUPIL', 'That is a pupil of yours. Use renamePupil or removePupil.')
  }
  return { list, standing }
}

export function renameOnList(
  { database }: Services,
  caller: Caller,
  request: Someone & { readonly name: string },
): Promise<StandingView> {
  return database.transaction(async (sql) => {
    const { list, standing } = await lockAsAuthor(sql, caller, request)
    const renamed = revise(standing, { name: readShownName(request.name, list.language) })
    await storeStanding(sql, list, renamed)
    return viewStanding(renamed, list)
  })
}

export async function removeFromList(
  services: Services,
  caller: Caller,
  request: Someone,
): Promise<void> {
  const { playerId } = await services.database.transaction(async (sql) => {
    const { list, standing } = await lockAsAuthor(sql, caller, request)
    await withdraw(sql, list, standing)
    return standing
  })
  await dismissGuests(services, [playerId])
}
