// Writing a shared list: from a text or from explicit entries, and editing it under the same links.
import { randomUUID } from 'node:crypto'
import type { SharedEntry } from '../rules/entry.js'
import { languageOf } from '../rules/language.js'
import { normalise } from '../rules/letters.js'
import { LIMITS } from '../rules/limits.js'
import { identify } from '../rules/mending.js'
import { Refusal } from '../rules/refusal.js'
import { announceClassesOf } from '../store/classes.js'
import { savePlayer } from '../store/players.js'
import * as stored from '../store/shared-lists.js'
import type { SharedList } from '../store/shared-lists.js'
import { talliedWords } from '../store/standings.js'
import { judgeRows, settled, type TypedRow } from '../words/reading/read-text.js'
import { noPlayableWords, type SkipCode, type Skipped } from '../words/reading/report.js'
import { inSlices } from '../turns.js'
import { readAttempts, readName } from './input.js'
import { findOwnList, readList } from './lists.js'
import { lockCaller, type Caller } from './players.js'
import { hashOfRequest } from './request-ids.js'
import { followCorrections } from './practice/collecting.js'
import { timestamp, type Services } from './services.js'
import { followEdit } from './standings.js'

/** Is shown what would be stored, and may refuse it by throwing. */
type Charge = (value: object) => Promise<void>

/** An entry that has yet to get its id. */
type Written = Omit<SharedEntry, 'id'>

const toWritten = ({ word, spelling, clue }: Written): Written => ({ word, spelling, clue })

interface Settings {
  readonly name: string
  readonly language: string
  readonly maxAttempts?: number | null
  readonly picture?: SharedList['picture']
}

/** What is left out stays. Only for the picture is null a value. */
interface Edit {
  readonly id: string
  readonly version: number
  readonly name?: string | null
  readonly entries?: readonly (TypedRow & { readonly id?: string | null })[] | null
  readonly maxAttempts?: number | null
  readonly picture?: SharedList['picture']
}

export interface EntryFault {
  readonly line: number
  /** Null if it repeats an earlier word. */
  readonly code: SkipCode | null
}

function refuseIfTooMany(count: number): void {
  const limit = LIMITS.wordsPerSharedList
  if (count <= limit) return
  const message = `A shared list has at most ${limit} words. Split it up.`
  throw new Refusal('TOO_MANY_WORDS', message, { limit })
}

async function judge(
  rows: readonly TypedRow[],
  language: string,
): Promise<{ entries: Written[]; faults: EntryFault[] }> {
  refuseIfTooMany(rows.length)
  const { entries, skipped } = await inSlices(judgeRows(rows, languageOf(language)))
  const played = new Set(entries.map(({ line }) => line))
  const codes = new Map(skipped.map(({ line, code }) => [line, code]))
  const faults = rows
    .map((_, index) => index + 1)
    .filter((line) => !played.has(line))
    .map((line) => {
      const code = codes.get(line) ?? null
      return { line, code: code === 'SECOND_CLUE' ? null : code }
    })
  return { entries: entries.map(toWritten), faults }
}

export async function checkEntries(
  rows: readonly TypedRow[],
  language: string,
): Promise<EntryFault[]> {
  return (await judge(rows, language)).faults
}

/** The clues that a hint would buy, so none holds its own word. */
export function builtInClues(
  { catalogue }: Services,
  words: readonly string[],
  code: string,
): (string | null)[] {
  const language = languageOf(code)
  const list = catalogue.builtIn.find(({ label }) => label.language === language.code)
  // The main list comes last, so that a word's usual sense wins.
  const parts = list ? [...new Set(list.categories.map((name) => list.partFor(name))), list] : []
  const clues = new Map<string, string | undefined>()
  for (const part of parts)
    for (const { entry } of part.words) clues.set(entry.word, entry.paidClue)
  return words.map((word) => clues.get(normalise(word.trim(), language)) ?? null)
}

/** Unlike a text, these are stored all or not at all: their author has seen each of them. */
async function readEntries(rows: readonly TypedRow[], language: string): Promise<Written[]> {
  if (rows.length === 0) throw noPlayableWords(new Map(), ' Type a word.')
  const { entries, faults } = await judge(rows, language)
  if (!faults[0]) return entries
  const { line, code } = faults[0]
  if (code === null) {
    const message = `Entry ${line} repeats an earlier word. Remove one of them.`
    throw new Refusal('REPEATED_ENTRY', message, { line })
  }
  const message = `Entry ${line} cannot be played (${code}). Correct it or remove it.`
  throw new Refusal('UNPLAYABLE_ENTRY', message, { line, skipped: code })
}

type Terms = Pick<SharedList, 'maxAttempts' | 'picture'> & { name: string; language: string }

function readTerms({ defaultAttempts }: Services, settings: Settings): Terms {
  return {
    name: readName(settings.name, LIMITS.listNameLength),
    language: settings.language,
    maxAttempts: readAttempts(settings.maxAttempts ?? defaultAttempts),
    picture: settings.picture === undefined ? 'SNOWMAN' : settings.picture,
  }
}

function storeNewList(
  services: Services,
  { playerId }: Caller,
  { name, language, ...terms }: Terms & Pick<SharedList, 'requestHash'>,
  entries: readonly Written[],
): Promise<SharedList> {
  const list = {
    wordList: { id: randomUUID(), name, language, fingerprint: null },
    resultsId: randomUUID(),
    authorId: playerId,
    size: entries.length,
    ...terms,
    version: 1,
    createdAt: timestamp(services),
  }
  return services.database.transaction(async (sql) => {
    const author = await lockCaller(sql, playerId)
    const others = await stored.sharedListsOf(sql, playerId)
    const made = others.find(({ requestHash }) => requestHash && requestHash === list.requestHash)
    if (made) return made
    if (others.length >= LIMITS.sharedListsPerPlayer) {
      const message = `A player may share ${LIMITS.sharedListsPerPlayer} lists. Delete one first.`
      throw new Refusal('TOO_MANY_LISTS', message, { limit: LIMITS.sharedListsPerPlayer })
    }
    await stored.insertSharedList(sql, list, entries)
    await savePlayer(sql, { ...author, idleSince: null })
    return list
  })
}

export async function shareList(
  services: Services,
  caller: Caller,
  draft: Settings & { readonly text: string },
  charge: Charge,
): Promise<{ sharedList: SharedList; skipped: readonly Skipped[] }> {
  const terms = readTerms(services, draft)
  const { entries, skipped, skipCounts } = settled(await readList(draft.text, draft.language))
  refuseIfTooMany(entries.length)
  if (entries.length === 0) throw noPlayableWords(skipCounts, ' Type a word.')
  await charge(entries.map(toWritten))
  return { sharedList: await storeNewList(services, caller, terms, entries), skipped }
}

export async function createSharedList(
  services: Services,
  caller: Caller,
  draft: Settings & { readonly entries: readonly TypedRow[]; readonly requestId?: string | null },
  charge: Charge,
): Promise<SharedList> {
  const terms = readTerms(services, draft)
  const entries = await readEntries(draft.entries, draft.language)
  await charge(entries)
  const requestHash = hashOfRequest(draft.requestId, terms, entries)
  return storeNewList(services, caller, { ...terms, requestHash }, entries)
}

export async function editSharedList(
  { database, now }: Services,
  { playerId }: Caller,
  { id, version, picture, ...edit }: Edit,
  charge: Charge,
): Promise<SharedList> {
  const { language } = (await findOwnList(database, playerId, id)).wordList
  const name = typeof edit.name === 'string' ? readName(edit.name, LIMITS.listNameLength) : null
  const maxAttempts = typeof edit.maxAttempts === 'number' ? readAttempts(edit.maxAttempts) : null
  const entries = edit.entries ? await readEntries(edit.entries, language) : null
  if (entries) await charge(entries)

  return database.transaction(async (sql) => {
    await stored.lockSharedList(sql, id)
    const list = await findOwnList(sql, playerId, id)
    const before = await stored.entriesOf(sql, id)
    const written = entries ?? before
    const claims = written.map((entry, index) => ({ ...entry, id: edit.entries?.[index]?.id }))
    const ids = identify(before, await talliedWords(sql, id), claims)
    const after = written.map((entry, index) => ({
      id: ids[index] ?? entry.word,
      ...toWritten(entry),
    }))
    const wanted = {
      ...list,
      wordList: { ...list.wordList, name: name ?? list.wordList.name },
      size: after.length,
      maxAttempts: maxAttempts ?? list.maxAttempts,
      picture: picture === undefined ? list.picture : picture,
    }
    // An edit that is sent again finds itself done, whatever the version.
    if (JSON.stringify([wanted, after]) === JSON.stringify([list, before])) return list
    if (version !== list.version) {
      const message = `The list is at version ${list.version} now. Read it again before editing.`
      throw new Refusal('LIST_CHANGED', message, { version: list.version })
    }

    const edited = { ...wanted, version: version + 1 }
    await stored.updateSharedList(sql, edited, after)
    await followEdit(sql, edited.wordList, before, after)
    await followCorrections(sql, edited.wordList, after, now())
    await announceClassesOf(sql, playerId)
    return edited
  })
}
