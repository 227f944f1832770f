// The steps of migrations that SQL cannot do. Each reads and writes the formats of its own day, so
// they share no code with the rest of the server.
import type { Sql } from './database.js'

const GAMES_AT_ONCE = 2000

interface StoredGame {
  playerId: string
  status: string
  secret: { word: string }
  guesses: { kind: string; isHit: boolean }[]
  hintsTaken: string[]
}

interface Row {
  number: number | string
  list_id: string
  date: string | null
  data: string
}

interface Counts {
  played: number
  wins: number
  misses: number
  hints: number
}

/** Holds only a page of them in memory. The condition's parameters start at `$3`. */
async function* gamesWhere(
  sql: Sql,
  condition: string,
  ...values: string[]
): AsyncGenerator<Row & StoredGame> {
  let after: number | string | undefined = 0
  while (after !== undefined) {
    const rows: Row[] = await sql.all(
      `SELECT number, list_id, date, data FROM games
       WHERE ${condition} AND number > $1 ORDER BY number LIMIT $2`,
      [after, GAMES_AT_ONCE, ...values],
    )
    yield* rows.map((row) => ({ ...(JSON.parse(row.data) as StoredGame), ...row }))
    after = rows[GAMES_AT_ONCE - 1]?.number
  }
}

const missesOf = ({ guesses }: StoredGame): StoredGame['guesses'] =>
  guesses.filter(({ isHit }) => !isHit)

function count(all: Map<string, Counts>, key: string, game: StoredGame): void {
  const counts = all.get(key) ?? { played: 0, wins: 0, misses: 0, hints: 0 }
  all.set(key, counts)
  if (game.status === 'IN_PROGRESS') return
  counts.played++
  counts.wins += Number(game.status === 'WON')
  counts.misses += missesOf(game).length
  counts.hints += game.hintsTaken.length
}

async function fillList(sql: Sql, listId: string): Promise<void> {
  const byPlayer = new Map<string, Counts>()
  const byWord = new Map<string, Counts>()
  for await (const game of gamesWhere(sql, 'list_id = $3 AND position IS NOT NULL', listId)) {
    count(byPlayer, game.playerId, game)
    count(byWord, game.secret.word, game)
  }

  for (const [playerId, counts] of byPlayer) {
    const row = await sql.one<{ data: string }>('SELECT data FROM players WHERE id = $1', [
      playerId,
    ])
    const { name = null } = JSON.parse(row?.data ?? '{}') as { name?: string | null }
    const standing = { playerId, version: 1, name, isRemoved: false, dropped: 0, ...counts }
    await sql.run(
      'INSERT INTO standings (list_id, player_id, is_removed, data) VALUES ($1, $2, 0, $3)',
      [listId, playerId, JSON.stringify(standing)],
    )
  }
  for (const [word, { played, wins, misses }] of byWord) {
    const values = [listId, word, played, wins, misses]
    await sql.run('INSERT INTO tallies VALUES ($1, $2, $2, 1, $3, $4, $5)', values)
  }
}

/** For 1.1: counts the games played so far on each shared list. */
export async function fillStandings(sql: Sql): Promise<void> {
  const lists = await sql.all<{ id: string }>('SELECT id FROM shared_lists', [])
  for (const { id } of lists) await fillList(sql, id)
}

async function recountList(sql: Sql, listId: string): Promise<void> {
  const list = await sql.one<{ entries: string }>(
    'SELECT entries FROM shared_lists WHERE id = $1',
    [listId],
  )
  const entries = JSON.parse(list?.entries ?? '[]') as { word: string; spelling?: string }[]
  const spellings = new Map(entries.map(({ word, spelling = word }) => [word, spelling]))

  const byPlayer = new Map<string, Counts>()
  const misspelt = new Map<string, number>()
  for await (const game of gamesWhere(sql, "list_id = $3 AND kind = 'SHARED'", listId)) {
    if (!spellings.has(game.secret.word)) continue
    count(byPlayer, game.playerId, game)
    if (game.status === 'WON' && missesOf(game).some(({ kind }) => kind === 'WORD')) {
      misspelt.set(game.playerId, (misspelt.get(game.playerId) ?? 0) + 1)
    }
  }
  for (const { data } of await sql.all<{ data: string }>(
    'SELECT data FROM standings WHERE list_id = $1',
    [listId],
  )) {
    const old = JSON.parse(data) as { playerId: string }
    const counts = byPlayer.get(old.playerId) ?? { played: 0, wins: 0, misses: 0, hints: 0 }
    const standing = {
      ...old,
      ...counts,
      misspelt: misspelt.get(old.playerId) ?? 0,
      dropped: undefined,
    }
    const update = 'UPDATE standings SET data = $3 WHERE list_id = $1 AND player_id = $2'
    await sql.run(update, [listId, old.playerId, JSON.stringify(standing)])
  }

  for (const { word } of await sql.all<{ word: string }>(
    'SELECT word FROM tallies WHERE list_id = $1',
    [listId],
  )) {
    const spelling = spellings.get(word)
    const change = spelling === undefined ? ', played = 0, wins = 0, misses = 0' : ''
    await sql.run(
      `UPDATE tallies SET spelling = coalesce($3, spelling) ${change} WHERE list_id = $1 AND entry_id = $2`,
      [listId, word, spelling ?? null],
    )
  }
}

/** For 2.0: takes the words that have left a list out of its results, and counts wins after a misspelling. */
export async function recountPresentWords(sql: Sql): Promise<void> {
  const lists = await sql.all<{ id: string }>('SELECT DISTINCT list_id AS id FROM standings', [])
  for (const { id } of lists) await recountList(sql, id)
}

/** For 2.0: counts the daily games won or lost so far. */
export async function fillDailyResults(sql: Sql): Promise<void> {
  const counts = new Map<string, number>()
  const finished = "kind = 'DAILY' AND track IS NULL AND abandoned_at IS NULL"
  for await (const game of gamesWhere(sql, finished)) {
    const outcome = game.status === 'WON' ? missesOf(game).length + game.hintsTaken.length : -1
    const key = JSON.stringify([game.list_id, game.date, outcome])
    counts.set(key, (counts.get(key) ?? 0) + 1)
  }
  for (const [key, games] of counts) {
    const values = [...(JSON.parse(key) as [string, string, number]), games]
    await sql.run('INSERT INTO daily_results VALUES ($1, $2, $3, $4)', values)
  }
}

interface OldRoom {
  hostId: string
  changedAt: number
  lastSetter?: number
  list: object
  members: { number: number; playerId: string; name: string }[]
  round: { setter: number | null; puzzle: object | null } | null
}

/** The length of a match by default. The list's true size is read when the next one starts. */
const ASSUMED_SIZE = 5

/** What 1.1 named the host's member for called-out letters. Only the host's browser kept its id. */
const AUDIENCE_NAME = /^(Class|Classe|Clase|Klas|Klasse|Klassen|Turma|Sınıf|Τάξη|Класс)$/

function extendRoom({ lastSetter = 0, ...room }: OldRoom): object {
  const { round, members } = room
  const author = round?.puzzle ? members.find(({ number }) => number === round.setter) : undefined
  const audience = members.find(
    ({ playerId, name }) => playerId === room.hostId && AUDIENCE_NAME.test(name),
  )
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
      isAudience: member === audience,
      wins: 0,
      queuedAt: member.number > lastSetter ? 0 : 1,
      losesTurn: false,
      knowsWord: false,
    })),
  }
}

/** For 2.0: gives a room what it needs to pause, to pass its hosting on, and to take turns at setting. */
export async function extendRooms(sql: Sql): Promise<void> {
  for (const { id } of await sql.all<{ id: string }>('SELECT id FROM rooms', [])) {
    const row = await sql.one<{ data: string }>('SELECT data FROM rooms WHERE id = $1', [id])
    if (!row) continue
    const data = JSON.stringify(extendRoom(JSON.parse(row.data) as OldRoom))
    await sql.run('UPDATE rooms SET data = $2 WHERE id = $1', [id, data])
  }
}
