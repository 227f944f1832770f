import assert from 'node:assert/strict'
import * as web from '../../../web/graphql/generated/operations.js'
import { RELAY_EVERY_MS } from '../../../web/rooms/chat/batches.js'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { LETTERS } from '../tools/bot.js'
import { passed, startParty, type Party } from '../tools/party.js'
import { startHangman } from '../tools/server.js'
import { spreadOver } from '../tools/timing.js'

/** Relays as the host's page does. Half vote for one letter, and the rest for ten others. */
async function holdVote(party: Party, chatters: number, ms: number): Promise<void> {
  const { host, screen } = party
  const { id: roomId, step, round } = await party.inPlay()
  assert(round?.puzzle)
  const letters = LETTERS.slice(round.puzzle.guesses.length)
  const messages = Array.from({ length: chatters }, (_, n) => ({
    senderId: String(100_000_000 + n),
    name: `xXViewer_${n}`,
    text: letters.charAt(n % 2 === 0 ? 0 : 1 + ((n >> 1) % 10)),
  }))
  const size = (chatters * RELAY_EVERY_MS) / ms
  const batches = Array.from({ length: chatters / size }, () => messages.splice(0, size))

  await spreadOver(ms, batches, (batch) =>
    host.ask(web.RelayChatDocument, { roomId, roundId: round.id, step, messages: batch }),
  )
  await screen.until(({ roomUpdated }) => roomUpdated.round?.votedCount === chatters)
  await host.ask(web.AdvanceRoomDocument, { roomId, step })
  await passed(screen, step)
  assert.equal(screen.data.roomUpdated.round?.moves.at(-1)?.voteCount, chatters / 2)
}

export async function chat(settings: Settings): Promise<Row[]> {
  const [chatters, seconds] = settings.quick ? [100, 1] : [5000, 10]
  const server = await startHangman(settings)
  const options = { style: 'VOTE', hasChat: true, stepSeconds: 0, maxAttempts: 26 } as const
  const party = await startParty(server.url, 0, options)
  // The room is at its largest once it knows every chatter.
  await holdVote(party, chatters, settings.quick ? 500 : 2500)
  const { ms, cpuMs } = await server.cost(() => holdVote(party, chatters, seconds * 1000))
  return [
    {
      work: `${format(chatters)} chatters vote in ${seconds} s, and every vote counts`,
      figure: `${format(cpuMs / ms, 2)} of a core`,
      target: atMost(0.25, ' of a core', cpuMs / ms),
    },
  ]
}
