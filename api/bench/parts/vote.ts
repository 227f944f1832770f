import assert from 'node:assert/strict'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { LETTERS } from '../tools/bot.js'
import { passed, startParty, type Party } from '../tools/party.js'
import { startOnEachDatabase } from '../tools/server.js'
import { spreadOver } from '../tools/timing.js'

/** Half vote for one letter, and the rest for ten others. Gives how late the last phone heard. */
async function holdVote(party: Party, seconds: number): Promise<number> {
  const { phones, screen } = party
  const { step, round } = await party.inPlay()
  assert(round?.puzzle)
  const tried = round.puzzle.guesses.map(({ text }) => text)
  const letters = [...LETTERS].filter((letter) => !tried.includes(letter))

  let lastVoteAt = NaN
  await spreadOver(seconds * 1000, phones, (phone, n) => {
    lastVoteAt = performance.now()
    return phone.guess(round.id, letters[n % 2 === 0 ? 0 : 1 + ((n >> 1) % 10)] ?? '')
  })
  await passed(screen, step)
  const arrivals = await Promise.all(phones.map(({ updates }) => passed(updates, step)))
  assert.equal(screen.data.roomUpdated.round?.moves.at(-1)?.voteCount, phones.length / 2)
  return Math.max(...arrivals) - lastVoteAt
}

export async function vote(settings: Settings): Promise<Row[]> {
  const [members, seconds, count] = settings.quick ? [20, 0.5, 1] : [200, 5, 3]
  const rows: Row[] = []
  for (const [name, { url }] of await startOnEachDatabase(settings)) {
    const party = await startParty(url, members, { style: 'VOTE', maxAttempts: 26 })
    let lateMs = 0
    for (let n = 0; n < count; n++) lateMs = Math.max(lateMs, await holdVote(party, seconds))
    rows.push({
      work: `${members} members vote in ${seconds} s on ${name}: from the last vote to the last phone`,
      figure: `${format(lateMs)} ms at worst`,
      target: atMost(300, ' ms', lateMs),
    })
  }
  return rows
}
