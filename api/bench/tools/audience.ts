import assert from 'node:assert/strict'
import { EventEmitter, once } from 'node:events'
import { GAME, type Bot } from './bot.js'
import { Client, patiently } from './client.js'
import { gather } from './timing.js'

const WATCH = `subscription ($playerId: ID) { gameUpdated(playerId: $playerId) { ${GAME} } }`

/** Has the bot move, and gives the milliseconds until the last watcher has the event. */
export type WatchMove = () => Promise<number>

/** Watchers of one bot, each on a socket of their own. */
export async function gatherAudience(bot: Bot, size: number): Promise<WatchMove> {
  const variables = { playerId: bot.game.player.id }
  const watchers = await gather(size, () => new Client(bot.client.url).subscribe(WATCH, variables))

  // One counter, since a promise for each watcher would cost as much as the broadcast.
  const progress = new EventEmitter()
  let arrivals = 0
  for (const { socket } of watchers) {
    socket.on('message', () => {
      if (++arrivals % size === 0) progress.emit('reached')
    })
  }

  return async () => {
    const startedAt = performance.now()
    await Promise.all([once(progress, 'reached', patiently()), bot.move()])
    const expected = Buffer.from(JSON.stringify(bot.game))
    for (const { event } of watchers)
      assert(event.includes(expected), 'A watcher has another state')
    return Math.max(...watchers.map(({ arrivedAt }) => arrivedAt)) - startedAt
  }
}
