// A migration, so it knows the rooms of its own time and imports no rules.
import type { Sql } from './database.js'

interface OldRoom {
  changedAt: number
  lastSetter?: number
  list: object
  members: { number: number; playerId: string }[]
  round: { setter: number | null; puzzle: object | null } | null
}

/** The length of a match by default. The list's true size is read when the next one starts. */
const ASSUMED_SIZE = 5

function extend({ lastSetter = 0, ...room }: OldRoom): object {
  const { round, members } = room
  const author = round?.puzzle ? members.find(({ number }) => number === round.setter) : undefined
  return {
    ...room,
    hostPlays: false,
    chat: { chatters: [], missed: 0 },
    stoodSince: room.changedAt,
    isHurried: false,
    isPaused: false,
    msLeft: null,
    list: { ...room.list, size: ASSUMED_SIZE },
    round: round && { ...round, authorId: author?.playerId ?? null },
    members: members.map((member) => ({
      ...member,
      isAudience: false,
      wins: 0,
      queuedAt: member.number > lastSetter ? 0 : 1,
      losesTurn: false,
      knowsWord: false,
    })),
  }
}

export async function extendRooms(sql: Sql): Promise<void> {
  for (const { id } of await sql.all<{ id: string }>('SELECT id FROM rooms', [])) {
    const row = await sql.one<{ data: string }>('SELECT data FROM rooms WHERE id = $1', [id])
    if (!row) continue
    const data = JSON.stringify(extend(JSON.parse(row.data) as OldRoom))
    await sql.run('UPDATE rooms SET data = $2 WHERE id = $1', [id, data])
  }
}
