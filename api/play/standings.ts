// Keeps a shared list's standings in step with its games, players and words, inside their transactions.
import type { SharedEntry } from '../rules/entry.js'
import { entryIdOf, type Game, type ListLabel } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import {
  answerOf,
  countAnswer,
  newStanding,
  playAlike,
  revise,
  tallyOf,
  type Answer,
  type Standing,
  type WordTally,
} from '../rules/standing.js'
import type { Transaction } from '../store/database.js'
import { ALL_GAMES, finishedGamesBefore } from '../store/history.js'
import { entriesOf, lockSharedList } from '../store/shared-lists.js'
import * as stored from '../store/standings.js'

export async function storeStanding(
  transaction: Transaction,
  list: ListLabel,
  standing: Standing,
  { tallies = [], answers = [] }: { tallies?: WordTally[]; answers?: Answer[] } = {},
): Promise<void> {
  await stored.saveStanding(transaction, list.id, standing)
  transaction.announce({ kind: 'standing', list, standing, tallies, answers })
}

/** Comes before a locked player's every new game on a list. */
export async function admit(sql: Transaction, list: ListLabel, player: Player): Promise<void> {
  const standing = await stored.findStanding(sql, list.id, player.id)
  if (standing?.isRemoved) {
    throw new Refusal('REMOVED_FROM_LIST', 'The author has taken you off this list.')
  }
  if (!standing && (await lockSharedList(sql, list.id))) {
    const { id, name, classId } = player
    await storeStanding(sql, list, { ...newStanding(id, name), classId })
  }
}

/** Counts a shared-list game that has just ended. It may have outlived its list or its word. */
export async function countResult(sql: Transaction, game: Game): Promise<void> {
  const listId = game.list.id
  await lockSharedList(sql, listId)
  const standing = await stored.findStanding(sql, listId, game.playerId)
  if (!standing || standing.isRemoved) return
  const entry = (await entriesOf(sql, listId)).find(({ id }) => id === entryIdOf(game))
  if (!entry) return

  const answer = answerOf(game, entry)
  await storeStanding(sql, game.list, countAnswer(standing, answer, 1), {
    tallies: await stored.addToTally(sql, listId, entry, tallyOf([answer])),
    answers: [answer],
  })
}

/** Takes a player and their answers out of a locked list's results. Their games stay theirs. */
export async function withdraw(
  sql: Transaction,
  list: ListLabel,
  standing: Standing,
): Promise<void> {
  if (standing.isRemoved) return
  const scope = { sharedListId: list.id, playerId: standing.playerId, entryId: null }
  const games = await finishedGamesBefore(sql, scope, ALL_GAMES, standing.played)
  const tallies: WordTally[] = []
  const byId = new Map(games.map(({ game }) => [entryIdOf(game), game]))
  for (const entry of await entriesOf(sql, list.id)) {
    const game = byId.get(entry.id)
    if (!game) continue
    const counts = tallyOf([answerOf(game, entry)], -1)
    tallies.push(...(await stored.addToTally(sql, list.id, entry, counts)))
  }
  await storeStanding(sql, list, revise(standing, { isRemoved: true, name: null }), { tallies })
}

async function* lockStandingsOf(
  sql: Transaction,
  playerId: string,
): AsyncGenerator<[list: ListLabel, standing: Standing]> {
  for (const list of await stored.lockResultsOf(sql, playerId)) {
    const standing = await stored.findStanding(sql, list.id, playerId)
    if (standing && !standing.isRemoved) yield [list, standing]
  }
}

export async function withdrawEverywhere(sql: Transaction, playerId: string): Promise<void> {
  for await (const [list, standing] of lockStandingsOf(sql, playerId)) {
    await withdraw(sql, list, standing)
  }
}

/** A pupil goes by their name in the register. Anyone else's labels only results that have none. */
export async function followRenaming(
  sql: Transaction,
  { id, name, classId }: Player,
): Promise<void> {
  for await (const [list, standing] of lockStandingsOf(sql, id)) {
    if (classId || standing.name === null)
      await storeStanding(sql, list, revise(standing, { name }))
  }
}

/** After an edit of a locked list, counts again each word that has gone, come back or been mended. */
export async function followEdit(
  sql: Transaction,
  list: ListLabel,
  before: readonly SharedEntry[],
  after: readonly SharedEntry[],
): Promise<void> {
  const was = new Map(before.map((entry) => [entry.id, entry]))
  const is = new Map(after.map((entry) => [entry.id, entry]))
  const revised = new Map<string, Standing>()
  const standings = new Map(
    (await stored.standingsOn(sql, list.id)).map((each) => [each.playerId, each]),
  )

  async function count(games: Game[], entry: SharedEntry, times: 1 | -1): Promise<void> {
    const answers = games.map((game) => answerOf(game, entry))
    for (const answer of answers) {
      const standing = revised.get(answer.playerId) ?? standings.get(answer.playerId)
      if (standing) revised.set(answer.playerId, countAnswer(standing, answer, times))
    }
    await stored.addToTally(sql, list.id, entry, tallyOf(answers, times))
  }

  const tallied = new Set((await stored.talliedWords(sql, list.id)).map(({ id }) => id))
  for (const entryId of new Set([...was.keys(), ...is.keys()])) {
    const [old, entry] = [was.get(entryId), is.get(entryId)]
    if (old && entry && playAlike(old.word, entry.word, list)) {
      const isRespelt = old.word !== entry.word || old.spelling !== entry.spelling
      if (isRespelt && tallied.has(entryId)) await count([], entry, 1)
      continue
    }
    const scope = { sharedListId: list.id, playerId: null, entryId }
    const found = await finishedGamesBefore(sql, scope, ALL_GAMES, standings.size)
    if (found.length === 0 && !tallied.has(entryId)) continue
    const games = found.map(({ game }) => game)
    if (old) await count(games, old, -1)
    if (entry) await count(games, entry, 1)
  }
  for (const standing of revised.values()) await stored.saveStanding(sql, list.id, standing)
  sql.announce({ kind: 'edit', listId: list.id })
}
