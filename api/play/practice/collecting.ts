// How words come to be a player's to learn, and how they follow their author.
import { randomUUID } from 'node:crypto'
import type { Entry, SharedEntry } from '../../rules/entry.js'
import { entryIdOf, isShared, type Game, type ListLabel } from '../../rules/game.js'
import { LIMITS } from '../../rules/limits.js'
import { afterMiss, entryToLearn, isMissed } from '../../rules/practice.js'
import type { Sql } from '../../store/database.js'
import * as stored from '../../store/practice.js'
import { entriesOf } from '../../store/shared-lists.js'

/** As its list has it now, if it does, so that a typo mended during the game is not learnt. */
async function presentEntry(sql: Sql, game: Game): Promise<Entry> {
  const entries = isShared(game.list) ? await entriesOf(sql, game.list.id) : []
  const entry = entries.find(({ id }) => id === entryIdOf(game))
  if (!entry) return entryToLearn(game)
  const { word, spelling, clue } = entry
  return { word, spelling, clue }
}

/** After a move, with the player locked, and any shared list too if the game has ended. */
export async function collectIfMissed(sql: Sql, game: Game, now: number): Promise<void> {
  if (game.kind === 'PRACTICE' || !isMissed(game)) return
  const { playerId, list } = game
  const entry = await presentEntry(sql, game)
  const before = await stored.findWord(sql, playerId, list.language, entry.word)
  const isNew = (before?.dueAt ?? null) === null
  if (isNew && (await stored.countToLearn(sql, playerId)) >= LIMITS.wordsToLearn) return

  const id = before?.id ?? randomUUID()
  // An author's clue and corrections are not given up for a dictionary's.
  if (!before || isShared(list) || !isShared(before.list)) {
    const entryId = isShared(list) ? entryIdOf(game) : null
    await stored.saveSource(sql, playerId, { id, list, entry, entryId })
  }
  await stored.saveProgress(sql, playerId, id, afterMiss(before, now))
}

/** After an edit of a locked list. A dropped word stays as it was, and is compared afresh if it comes back. */
export async function followCorrections(
  sql: Sql,
  list: ListLabel,
  after: readonly SharedEntry[],
  now: number,
): Promise<void> {
  const entries = new Map(after.map((entry) => [entry.id, entry]))
  const changed = new Set<SharedEntry>()
  for (const old of await stored.entriesInPractice(sql, list.id)) {
    const entry = entries.get(old.id)
    if (!entry) continue
    const isRespelt = old.word !== entry.word
    if (isRespelt) await stored.recallEntry(sql, list.id, entry, now)
    if (isRespelt || old.spelling !== entry.spelling || old.clue !== entry.clue) changed.add(entry)
  }
  // Only now, since one word may take the spelling that another has just given up.
  for (const entry of changed) await stored.rewriteEntry(sql, list, entry)
}
