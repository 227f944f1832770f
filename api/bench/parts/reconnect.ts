import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { reconnectDelayMs } from '../../../web/graphql/back-off.js'
import * as web from '../../../web/graphql/generated/operations.js'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Client, type Subscription } from '../tools/client.js'
import { startHangman } from '../tools/server.js'
import { gather, millisecondsFor } from '../tools/timing.js'

const MOST_RETRIES = 8

/** Starts a game in a browser, and gives the way to lose its socket and get the game back. */
async function openPage(url: string): Promise<() => Promise<void>> {
  const client = Client.browser(url)
  const { id, player } = (await client.ask(web.StartGameDocument, { options: {} })).startGame.game
  const subscribe = (): Promise<Subscription<web.GameUpdatedSubscription>> =>
    client.subscribe(web.GameUpdatedDocument, { playerId: player.id })
  let updates = await subscribe()

  return async () => {
    updates.socket.terminate()
    for (let retries = 0; retries < MOST_RETRIES; retries++) {
      await sleep(reconnectDelayMs(retries))
      const again = await subscribe().catch(() => null)
      if (again === null) continue
      updates = again
      assert.equal(updates.data.gameUpdated.id, id)
      return
    }
    assert.fail('A browser did not get back')
  }
}

export async function reconnect(settings: Settings): Promise<Row[]> {
  const [size, rounds] = settings.quick ? [20, 1] : [1000, 3]
  const { url } = await startHangman(settings)
  const pages = await gather(size, () => openPage(url))
  let worstMs = 0
  for (let n = 0; n < rounds; n++) {
    const ms = await millisecondsFor(() =>
      Promise.all(pages.map((dropAndReturn) => dropAndReturn())),
    )
    worstMs = Math.max(worstMs, ms)
  }
  return [
    {
      work: `${format(size)} browsers lose their sockets at once: until the last has its game again`,
      figure: `${format(worstMs)} ms at worst`,
      target: atMost(5000, ' ms', worstMs),
    },
  ]
}
