import assert from 'node:assert/strict'
import * as web from '../../../web/graphql/generated/operations.js'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { nextLetter } from '../tools/bot.js'
import { Client } from '../tools/client.js'
import { startHangman } from '../tools/server.js'
import { median } from '../tools/timing.js'

/** Plays a game as the web client does, and gives the bytes that each guess brought back. */
async function playGame(client: Client): Promise<number[]> {
  const { id, player } = (await client.ask(web.StartGameDocument, { options: {} })).startGame.game
  const updates = await client.subscribe(web.GameUpdatedDocument, { playerId: player.id })
  const sizes: number[] = []
  while (updates.data.gameUpdated.status === 'IN_PROGRESS') {
    const before = updates.data.gameUpdated
    client.bytes = 0
    const { guess } = await client.ask(web.GuessDocument, { gameId: id, text: nextLetter(before) })
    assert.equal(guess.game.version, before.version + 1)
    await updates.until(({ gameUpdated }) => gameUpdated.version === guess.game.version)
    sizes.push(client.bytes)
  }
  updates.socket.close()
  return sizes
}

export async function browser(settings: Settings): Promise<Row[]> {
  const client = Client.browser((await startHangman(settings)).url)
  const sizes: number[] = []
  for (let n = 0; n < (settings.quick ? 2 : 200); n++) sizes.push(...(await playGame(client)))
  return [
    {
      work: 'What a guess brings back to a browser, in its answer and its event',
      figure: `${format(median(sizes))} bytes; ${format(Math.max(...sizes))} at most`,
      target: atMost(1200, ' bytes', median(sizes)),
    },
  ]
}
