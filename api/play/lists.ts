import { randomUUID } from 'node:crypto'
import { isShared, type ListLabel } from '../rules/game.js'
import { languageOf } from '../rules/language.js'
import { LIMITS } from '../rules/limits.js'
import { Refusal } from '../rules/refusal.js'
import type { Reader } from '../store/database.js'
import { savePlayer } from '../store/players.js'
import * as stored from '../store/shared-lists.js'
import type { ColumnChoice } from '../words/reading/columns.js'
import { readInSlices, type Reading } from '../words/reading/read-text.js'
import { commonestReason, summariseSkipped, type Skipped } from '../words/reading/report.js'
import { readAttempts, readName } from './input.js'
import { lockCaller, type Caller, type Owner } from './players.js'
import { timestamp, type Services, type StoreServices } from './services.js'

export interface ListDraft {
  readonly name: string
  readonly text: string
  readonly language: string
  readonly maxAttempts?: number | null
}

export async function getList(services: Services, id: string): Promise<ListLabel | null> {
  const installed = services.catalogue.find(id)
  return installed?.label ?? (await stored.findSharedList(services.database, id))?.wordList ?? null
}

export const unknownList = (): Refusal =>
  new Refusal('UNKNOWN_LIST', 'There is no such shared list. See mySharedLists.')

export async function findOwnList(
  sql: Reader,
  playerId: string,
  id: string,
): Promise<stored.SharedList> {
  const list = await stored.findSharedList(sql, id)
  if (!list) throw unknownList()
  if (list.authorId === playerId) return list
  throw new Refusal('NOT_YOUR_LIST', 'Only its author can do that with a list. See mySharedLists.')
}

export async function getListSize(services: Services, list: ListLabel): Promise<number | null> {
  if (isShared(list)) return (await stored.findSharedList(services.database, list.id))?.size ?? null
  return services.catalogue.find(list.id)?.size ?? null
}

export async function getListByResultsId(
  services: Services,
  id: string,
): Promise<ListLabel | null> {
  return (await stored.findByResultsId(services.database, id))?.wordList ?? null
}

export function getSharedLists(services: Services, caller: Caller): Promise<stored.SharedList[]> {
  return stored.sharedListsOf(services.database, caller.playerId)
}

export async function getSharedWords(
  services: Services,
  list: stored.SharedList,
): Promise<string[]> {
  return (await stored.entriesOf(services.database, list.wordList.id)).map(({ word }) => word)
}

export function readList(
  text: string,
  language: string,
  columns?: ColumnChoice | null,
): Promise<Reading> {
  const maxLines = LIMITS.linesPerSharedList
  return readInSlices(text, { language: languageOf(language), columns, maxLines })
}

async function readDraft({ text, language }: ListDraft): Promise<Reading> {
  const reading = await readList(text, language)
  const { entries, skipped, skipCounts, doubt } = reading
  if (doubt) throw doubt
  if (entries.length > LIMITS.wordsPerSharedList) {
    const message = `A shared list has at most ${LIMITS.wordsPerSharedList} words. Split it up.`
    throw new Refusal('TOO_MANY_WORDS', message, { limit: LIMITS.wordsPerSharedList })
  }
  if (entries.length === 0) {
    const cause = skipped.length > 0 ? `Skipped: ${summariseSkipped(skipCounts)}.` : 'Type a word.'
    const message = `The list has no word that can be played. ${cause}`
    throw new Refusal('NO_PLAYABLE_WORDS', message, commonestReason(skipCounts))
  }
  return reading
}

/** `charge` is shown what would be stored, and may refuse it by throwing. */
export async function shareList(
  services: Services,
  { playerId }: Caller,
  draft: ListDraft,
  charge: (value: object) => Promise<void>,
): Promise<{ sharedList: stored.SharedList; skipped: readonly Skipped[] }> {
  const name = readName(draft.name, LIMITS.listNameLength)
  const maxAttempts = readAttempts(draft.maxAttempts ?? services.defaultAttempts)
  const { entries, skipped } = await readDraft(draft)
  await charge(entries.map(({ word, clue }) => ({ word, clue })))
  const sharedList = {
    wordList: { id: randomUUID(), name, language: draft.language, fingerprint: null },
    resultsId: randomUUID(),
    authorId: playerId,
    size: entries.length,
    maxAttempts,
    createdAt: timestamp(services),
  }

  await services.database.transaction(async (sql) => {
    const author = await lockCaller(sql, playerId)
    if ((await stored.sharedListsOf(sql, playerId)).length >= LIMITS.sharedListsPerPlayer) {
      const message = `A player may share ${LIMITS.sharedListsPerPlayer} lists. Delete one first.`
      throw new Refusal('TOO_MANY_LISTS', message, { limit: LIMITS.sharedListsPerPlayer })
    }
    await stored.insertSharedList(sql, sharedList, entries)
    await savePlayer(sql, { ...author, idleSince: null })
  })
  return { sharedList, skipped }
}

export function deleteSharedList(
  services: StoreServices,
  caller: Owner,
  id: string,
): Promise<void> {
  return services.database.transaction(async (transaction) => {
    const list = await stored.findSharedList(transaction, id)
    if (!list) throw unknownList()
    if (list.authorId !== caller.playerId) {
      throw new Refusal('NOT_YOUR_LIST', 'Only its author can delete a list. See mySharedLists.')
    }
    await stored.removeSharedList(transaction, id)
    transaction.announce({ kind: 'removal', ids: [id] })
  })
}
