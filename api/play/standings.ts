// Keeps a shared list's standings in step with its games, players and words, inside their transactions.
import type { Game, ListLabel } from '../rules/game.js'
import type { Player } from '../rules/player.js'
import { Refusal } from '../rules/refusal.js'
import {
  answerOf,
  countAnswer,
  newStanding,
  revise,
  type Answer,
  type Standing,
  type WordTally,
} from '../rules/standing.js'
import type { Transaction } from '../store/database.js'
import { finishedGamesBefore, finishersOf } from '../store/history.js'
import { entriesOf, lockSharedList, type SharedEntry } from '../store/shared-lists.js'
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
    await storeStanding(sql, list, newStanding(player.id, player.name))
  }
}

/** Counts a shared-list game that has just ended. It may have outlived its list or its word. */
export async function countResult(sql: Transaction, game: Game): Promise<void> {
  const listId = game.list.id
  await lockSharedList(sql, listId)
  const standing = await stored.findStanding(sql, listId, game.playerId)
  if (!standing || standing.isRemoved) return

  const answer = answerOf(game)
  const isOnList = (await entriesOf(sql, listId)).some(({ word }) => word === answer.word)
  await storeStanding(sql, game.list, countAnswer(standing, answer, isOnList), {
    tallies: await stored.addToTally(sql, listId, answer, 1),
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
  const scope = { sharedListId: list.id, playerId: standing.playerId, word: null }
  const games = await finishedGamesBefore(sql, scope, Number.MAX_SAFE_INTEGER, standing.played)
  const tallies: WordTally[] = []
  for (const { game } of games) {
    tallies.push(...(await stored.addToTally(sql, list.id, answerOf(game), -1)))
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

/** A new name labels only those results that have none. */
export async function labelNameless(sql: Transaction, { id, name }: Player): Promise<void> {
  for await (const [list, standing] of lockStandingsOf(sql, id)) {
    if (standing.name === null) await storeStanding(sql, list, revise(standing, { name }))
  }
}

/** After an edit of a locked list: a word that has gone no longer brings anyone nearer the end. */
export async function followEdit(
  sql: Transaction,
  listId: string,
  before: readonly SharedEntry[],
  after: readonly SharedEntry[],
): Promise<void> {
  const wasOn = new Set(before.map(({ word }) => word))
  const isOn = new Set(after.map(({ word }) => word))
  const shifts = new Map<string, number>()
  for (const { word } of await stored.talliesOn(sql, listId)) {
    const shift = Number(wasOn.has(word)) - Number(isOn.has(word))
    if (shift === 0) continue
    for (const id of await finishersOf(sql, listId, word)) {
      shifts.set(id, (shifts.get(id) ?? 0) + shift)
    }
  }
  for (const standing of await stored.standingsOn(sql, listId)) {
    const dropped = standing.dropped + (shifts.get(standing.playerId) ?? 0)
    if (dropped === standing.dropped) continue
    await stored.saveStanding(sql, listId, revise(standing, { dropped }))
  }
  sql.announce({ kind: 'edit', listId })
}
