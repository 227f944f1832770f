// A player's words to learn, each once for its language. They change under the player's lock,
// except that an author's correction reaches them under the list's.
import type { Entry, SharedEntry } from '../rules/entry.js'
import type { ListLabel } from '../rules/game.js'
import type { Progress } from '../rules/practice.js'
import type { Parameter, Reader, Sql } from './database.js'

/** Stored as JSON, so a change to this shape needs a migration. */
interface Source {
  readonly list: ListLabel
  readonly entry: Entry
}

export interface PracticeWord extends Source, Progress {
  readonly id: string
  /** The game that it was dealt in, until that is spelt or the player is dealt another word. */
  readonly gameId: string | null
}

interface Row {
  id: string
  data: string
  stage: number
  due_at: string | null
  stage_if_spelt: number | null
  is_practised: number
  game_id: string | null
}

const toText = (time: number): string => new Date(time).toISOString()

async function select(
  sql: Reader,
  playerId: string,
  condition: string,
  ...values: Parameter[]
): Promise<PracticeWord[]> {
  const rows = await sql.all<Row>(
    `SELECT id, data, stage, due_at, stage_if_spelt, is_practised, game_id FROM practice_words
     WHERE player_id = $1 AND ${condition}`,
    [playerId, ...values],
  )
  return rows.map((row) => ({
    ...(JSON.parse(row.data) as Source),
    id: row.id,
    stage: row.stage,
    dueAt: row.due_at === null ? null : Date.parse(row.due_at),
    stageIfSpelt: row.stage_if_spelt,
    isPractised: row.is_practised === 1,
    gameId: row.game_id,
  }))
}

export async function findWord(
  sql: Reader,
  playerId: string,
  language: string,
  word: string,
): Promise<PracticeWord | null> {
  const found = await select(sql, playerId, 'language = $2 AND word = $3', language, word)
  return found[0] ?? null
}

export async function findDealtWord(sql: Reader, playerId: string): Promise<PracticeWord | null> {
  return (await select(sql, playerId, 'game_id IS NOT NULL'))[0] ?? null
}

/** In the order in which they fall due. */
export function wordsToLearn(
  sql: Reader,
  playerId: string,
  limit: number,
): Promise<PracticeWord[]> {
  return select(sql, playerId, 'due_at IS NOT NULL ORDER BY due_at, turn LIMIT $2', limit)
}

/** The latest first. */
export function wordsLearnt(sql: Reader, playerId: string, limit: number): Promise<PracticeWord[]> {
  return select(sql, playerId, 'due_at IS NULL ORDER BY turn DESC LIMIT $2', limit)
}

export async function countToLearn(sql: Reader, playerId: string): Promise<number> {
  const row = await sql.one<{ words: number | string }>(
    'SELECT COUNT(*) AS words FROM practice_words WHERE player_id = $1 AND due_at IS NOT NULL',
    [playerId],
  )
  return Number(row?.words)
}

export interface PracticeCounts {
  readonly due: number
  readonly learning: number
  readonly learnt: number
  readonly nextDueAt: string | null
}

export async function countWords(
  sql: Reader,
  playerId: string,
  now: number,
): Promise<PracticeCounts> {
  type Counts = Record<'due' | 'learning' | 'total', number | string> & { soonest: string | null }
  const row = await sql.one<Counts>(
    `SELECT COUNT(*) FILTER (WHERE due_at <= $2) AS due, COUNT(due_at) AS learning,
       COUNT(*) AS total, MIN(due_at) FILTER (WHERE due_at > $2) AS soonest
     FROM practice_words WHERE player_id = $1`,
    [playerId, toText(now)],
  )
  const learning = Number(row?.learning)
  const learnt = Number(row?.total) - learning
  return { due: Number(row?.due), learning, learnt, nextDueAt: row?.soonest ?? null }
}

/** Adds a word, or gives one that the player has its latest list and clue. Its progress comes next. */
export async function saveSource(
  sql: Sql,
  playerId: string,
  { id, list, entry, entryId }: Source & { id: string; entryId: string | null },
): Promise<void> {
  await sql.run(
    `INSERT INTO practice_words (id, player_id, language, word, list_id, entry_id, data)
     VALUES ($1, $2, $3, $4, $5, $6, $7)
     ON CONFLICT (player_id, language, word) DO UPDATE
     SET list_id = excluded.list_id, entry_id = excluded.entry_id, data = excluded.data`,
    [id, playerId, list.language, entry.word, list.id, entryId, JSON.stringify({ list, entry })],
  )
}

/** The word goes behind any that fall due at the same moment. */
export async function saveProgress(
  sql: Sql,
  playerId: string,
  id: string,
  { stage, dueAt, stageIfSpelt, isPractised }: Progress,
): Promise<void> {
  await sql.run(
    `UPDATE practice_words SET stage = $3, due_at = $4, stage_if_spelt = $5, is_practised = $6,
       turn = 1 + (
         SELECT COALESCE(MAX(turn), 0) FROM practice_words
         WHERE player_id = $1 AND due_at ${dueAt === null ? 'IS NULL' : '= $4'}
       )
     WHERE player_id = $1 AND id = $2`,
    [playerId, id, stage, dueAt === null ? null : toText(dueAt), stageIfSpelt, Number(isPractised)],
  )
}

/** Whichever word was dealt last no longer waits for its game or its spelling. */
export async function releaseDealtWord(sql: Sql, playerId: string): Promise<void> {
  await sql.run(
    `UPDATE practice_words SET game_id = NULL, stage_if_spelt = NULL
     WHERE player_id = $1 AND game_id IS NOT NULL`,
    [playerId],
  )
}

export async function markDealt(sql: Sql, id: string, gameId: string): Promise<void> {
  await sql.run('UPDATE practice_words SET game_id = $2 WHERE id = $1', [id, gameId])
}

export async function removeWord(sql: Sql, playerId: string, id: string): Promise<void> {
  await sql.run('DELETE FROM practice_words WHERE player_id = $1 AND id = $2', [playerId, id])
}

/**
 * Takes an outdated spelling from everyone who has it, until `rewriteEntry` gives them the new one.
 * The word falls due at once, and leaves any game that it is in. It keeps its stars, even those
 * that a spelling was about to decide, but is not learnt before it has been spelt the new way.
 */
export async function recallEntry(
  sql: Sql,
  listId: string,
  { id, word }: SharedEntry,
  now: number,
): Promise<void> {
  await sql.run(
    `UPDATE practice_words SET word = id, game_id = NULL, stage_if_spelt = NULL,
       stage = CASE WHEN due_at IS NULL THEN stage - 1 ELSE COALESCE(stage_if_spelt - 1, stage) END,
       due_at = CASE WHEN due_at < $4 THEN due_at ELSE $4 END
     WHERE list_id = $1 AND entry_id = $2 AND word <> $3`,
    [listId, id, word, toText(now)],
  )
}

/** For everyone who has it from this list. Whoever has the new spelling already keeps only that. */
export async function rewriteEntry(
  sql: Sql,
  list: ListLabel,
  { id, ...entry }: SharedEntry,
): Promise<void> {
  await sql.run(
    `DELETE FROM practice_words WHERE list_id = $1 AND entry_id = $2 AND word <> $3 AND EXISTS (
       SELECT 1 FROM practice_words AS other
       WHERE other.player_id = practice_words.player_id AND other.language = $4 AND other.word = $3
     )`,
    [list.id, id, entry.word, list.language],
  )
  await sql.run(
    'UPDATE practice_words SET word = $3, data = $4 WHERE list_id = $1 AND entry_id = $2',
    [list.id, id, entry.word, JSON.stringify({ list, entry })],
  )
}

/** The stages that a class's pupils have reached at one word, if they have practised it. */
export async function stagesInClass(
  sql: Reader,
  classId: string,
  language: string,
  word: string,
): Promise<Map<string, number>> {
  const rows = await sql.all<{ player_id: string; stage: number }>(
    `SELECT player_id, stage FROM practice_words
     WHERE player_id IN (SELECT player_id FROM wards WHERE owner_id = $1)
       AND language = $2 AND word = $3 AND is_practised = 1`,
    [classId, language, word],
  )
  return new Map(rows.map((row) => [row.player_id, row.stage]))
}

/** The words that anyone has from a shared list, as they have them. */
export async function entriesInPractice(sql: Reader, listId: string): Promise<SharedEntry[]> {
  const rows = await sql.all<{ entry_id: string; data: string }>(
    'SELECT DISTINCT entry_id, data FROM practice_words WHERE list_id = $1 AND entry_id IS NOT NULL',
    [listId],
  )
  return rows.map((row) => ({ ...(JSON.parse(row.data) as Source).entry, id: row.entry_id }))
}
