import assert from 'node:assert/strict'
import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { LETTERS } from '../tools/bot.js'
import { passed, startParty, type Party } from '../tools/party.js'
import { startOnEachDatabase } from '../tools/server.js'
import { spreadOver } from '../tools/timing.js'

type Vote = Record<'lateMs' | 'bytesPerSecond', number>

/** Half vote for one letter, and the rest spread out over ten others. */
async function holdVote(party: Party, seconds: number): Promise<Vote> {
  const { phones, screen } = party
  const { step, round } = await party.inPlay()
  assert(round?.puzzle)
  const tried = round.puzzle.guesses.map(({ text }) => text)
  const letters = [...LETTERS].filter((letter) => !tried.includes(letter))
  for (const { client } of phones) client.bytes = 0

  const startedAt = performance.now()
  let lastVoteAt = startedAt
  await spreadOver(seconds * 1000, phones, (phone, n) => {
    lastVoteAt = performance.now()
    return phone.guess(round.id, letters[n % 2 === 0 ? 0 : 1 + ((n >> 1) % 10)] ?? '')
  })
  await passed(screen, step)
  const reachedAt = Math.max(
    ...(await Promise.all(phones.map(({ updates }) => passed(updates, step)))),
  )
  assert.equal(screen.data.roomUpdated.round?.moves.at(-1)?.voteCount, phones.length / 2)

  const bytes = Math.max(...phones.map(({ client }) => client.bytes))
  return {
    lateMs: reachedAt - lastVoteAt,
    bytesPerSecond: (1000 * bytes) / (reachedAt - startedAt),
  }
}

export async function vote(settings: Settings): Promise<Row[]> {
  const [members, seconds, count] = settings.quick ? [20, 0.5, 1] : [200, 5, 3]
  const rows: Row[] = []
  for (const [name, { url }] of await startOnEachDatabase(settings)) {
    const party = await startParty(url, members, { style: 'VOTE', maxAttempts: 26 })
    const votes: Vote[] = []
    while (votes.length < count) votes.push(await holdVote(party, seconds))

    const lateMs = Math.max(...votes.map((each) => each.lateMs))
    const kilobytes = Math.max(...votes.map((each) => each.bytesPerSecond)) / KB
    rows.push(
      {
        work: `${members} members vote in ${seconds} s on ${name}: from the last vote to the last phone`,
        figure: `${format(lateMs)} ms at worst`,
        target: atMost(300, ' ms', lateMs),
      },
      {
        work: 'What one of their phones receives in a second',
        figure: `${format(kilobytes, 1)} KB at most`,
        target: atMost(20, ' KB', kilobytes),
      },
    )
  }
  return rows
}
