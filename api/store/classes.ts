// Whoever changes a class holds its teacher's lock.
import { allValues, oneValue, type Reader, type Sql, type Transaction } from './database.js'
import { toSharedList, type SharedList } from './shared-lists.js'

export interface SchoolClass {
  readonly id: string
  readonly teacherId: string
  readonly name: string
  /** Marks of the latest requests, to tell one that is sent again from a new one. */
  readonly done: readonly string[]
}

export interface Assignment {
  readonly classId: string
  readonly list: SharedList
  readonly dueOn: string | null
}

export function findClass(sql: Reader, id: string): Promise<SchoolClass | null> {
  return oneValue(sql, 'SELECT data FROM classes WHERE id = $1', id)
}

/** Oldest first. */
export function classesOf(sql: Reader, teacherId: string): Promise<SchoolClass[]> {
  return allValues(sql, 'SELECT data FROM classes WHERE teacher_id = $1 ORDER BY number', teacherId)
}

export async function saveClass(sql: Transaction, saved: SchoolClass): Promise<void> {
  sql.announce({ kind: 'class', id: saved.id })
  await sql.run(
    `INSERT INTO classes (id, teacher_id, data) VALUES ($1, $2, $3)
     ON CONFLICT (id) DO UPDATE SET data = excluded.data`,
    [saved.id, saved.teacherId, JSON.stringify(saved)],
  )
}

export async function removeClass(sql: Transaction, id: string): Promise<void> {
  sql.announce({ kind: 'class', id })
  sql.announce({ kind: 'removal', ids: [id] })
  await sql.run('DELETE FROM classes WHERE id = $1', [id])
}

/** For a change to a teacher's lists or sign-ins, after which their classes are read again. */
export async function announceClassesOf(sql: Transaction, teacherId: string): Promise<void> {
  for (const { id } of await classesOf(sql, teacherId)) sql.announce({ kind: 'class', id })
}

/** Newest first. */
export async function assignmentsOf(sql: Reader, classId: string): Promise<Assignment[]> {
  const rows = await sql.all<{ data: string; due_on: string | null }>(
    `SELECT data, due_on FROM assignments JOIN shared_lists ON shared_lists.id = list_id
     WHERE class_id = $1 ORDER BY assignments.number DESC`,
    [classId],
  )
  return rows.map((row) => ({ classId, list: toSharedList(row), dueOn: row.due_on }))
}

export async function isAssigned(sql: Reader, listId: string): Promise<boolean> {
  const query = 'SELECT 1 FROM assignments WHERE list_id = $1 LIMIT 1'
  return (await sql.one(query, [listId])) !== undefined
}

/** An undefined date leaves the one that is stored. */
export async function saveAssignment(
  sql: Sql,
  classId: string,
  listId: string,
  dueOn: string | null | undefined,
): Promise<void> {
  await sql.run(
    `INSERT INTO assignments (class_id, list_id, due_on) VALUES ($1, $2, $3)
     ON CONFLICT (class_id, list_id)
     DO ${dueOn === undefined ? 'NOTHING' : 'UPDATE SET due_on = excluded.due_on'}`,
    [classId, listId, dueOn ?? null],
  )
}

export async function removeAssignment(sql: Sql, classId: string, listId: string): Promise<void> {
  await sql.run('DELETE FROM assignments WHERE class_id = $1 AND list_id = $2', [classId, listId])
}
