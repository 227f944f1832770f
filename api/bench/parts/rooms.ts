import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { hasPostgres, POSTGRES_IS_MISSING, startCluster } from '../../scripts/postgres-cluster.js'
import { atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { LETTERS } from '../tools/bot.js'
import { startParty, type Party } from '../tools/party.js'
import { median } from '../tools/rounds.js'
import { startHangman, type Server } from '../tools/server.js'

const CROWD = 200
const VOTING_MS = 5000
const ROOMS = 100
const MEMBERS = 8
const GUESS_EVERY_MS = 2000

async function nextWord(party: Party): Promise<void> {
  while (party.screen.room.phase !== 'PLAYING') await party.advance()
}

/** Half vote for one letter, and the rest spread out over ten others. */
async function vote(party: Party): Promise<{ lateMs: number; bytesPerSecond: number }> {
  await nextWord(party)
  const { phones, screen } = party
  const { step, version, round } = screen.room
  assert(round?.puzzle)
  const tried = round.puzzle.guesses.map(({ text }) => text)
  const letters = [...LETTERS].filter((letter) => !tried.includes(letter))
  for (const { viewer } of phones) viewer.bytes = 0

  const startedAt = performance.now()
  let closedAt = startedAt
  await Promise.all(
    phones.map(async (phone, n) => {
      await sleep((n * VOTING_MS) / CROWD)
      closedAt = performance.now()
      await phone.guess(round.id, letters[n % 2 === 0 ? 0 : 1 + ((n >> 1) % 10)] ?? '')
    }),
  )
  await screen.passed(step)
  const reachedAt = Math.max(
    ...(await Promise.all(phones.map(({ viewer }) => viewer.passed(step)))),
  )
  assert.equal(screen.room.version, version + CROWD)
  assert.equal(screen.room.round?.moves.at(-1)?.voteCount, CROWD / 2)

  const bytes = Math.max(...phones.map(({ viewer }) => viewer.bytes))
  return { lateMs: reachedAt - closedAt, bytesPerSecond: (1000 * bytes) / (reachedAt - startedAt) }
}

async function crowd(name: string, server: Server, { quick }: Settings): Promise<Row[]> {
  const party = await startParty(server.url, CROWD, { style: 'VOTE', maxAttempts: 26 })
  const votes = []
  while (votes.length < (quick ? 2 : 9)) votes.push(await vote(party))
  party.close()

  const lates = votes.map(({ lateMs }) => lateMs)
  const kilobytes = Math.max(...votes.map(({ bytesPerSecond }) => bytesPerSecond)) / KB
  return [
    {
      work: `${CROWD} members vote in 5 s on ${name}: from the last vote to the last phone`,
      figure: `${format(median(lates))} ms; ${format(Math.max(...lates))} ms at worst`,
      target: atMost(300, ' ms', Math.max(...lates)),
    },
    {
      work: 'What one of their phones receives',
      figure: `${format(kilobytes, 1)} KB a second at most`,
      target: atMost(20, ' KB', kilobytes),
    },
  ]
}

async function takeTurn(party: Party): Promise<void> {
  await nextWord(party)
  const { step, round } = party.screen.room
  const phone = party.phones.find(({ memberId }) => memberId === round?.guesser?.id)
  assert(phone && round?.puzzle)
  const { outcome } = await phone.guess(round.id, LETTERS.charAt(round.puzzle.guesses.length))
  assert(outcome === 'HIT' || outcome === 'MISS')
  await party.screen.passed(step)
}

/** Gives the share of a core that the server took. */
async function playTurns(server: Server, parties: Party[], turns: number): Promise<number> {
  const before = await server.probe()
  const startedAt = performance.now()
  await Promise.all(
    parties.map(async (party, n) => {
      for (let turn = 0; turn < turns; turn++) {
        await sleep(
          Math.max(startedAt + (turn + n / ROOMS) * GUESS_EVERY_MS - performance.now(), 0),
        )
        await takeTurn(party)
      }
    }),
  )
  const cpuMs = ((await server.probe()).cpuMicroseconds - before.cpuMicroseconds) / 1000
  return cpuMs / (performance.now() - startedAt)
}

async function manyRooms(name: string, server: Server, { quick }: Settings): Promise<Row> {
  const parties: Party[] = []
  while (parties.length < ROOMS) {
    parties.push(await startParty(server.url, MEMBERS, { rounds: 50, stepSeconds: 600 }))
  }
  await playTurns(server, parties, quick ? 1 : 5)
  const cores = await playTurns(server, parties, quick ? 2 : 15)
  for (const party of parties) party.close()
  return {
    work: `${ROOMS} rooms of ${MEMBERS} on ${name}, each with a guess every 2 s`,
    figure: `${format(cores, 2)} of a core in Node`,
    target: atMost(0.5, ' of a core', cores),
  }
}

async function measure(name: string, settings: Settings, database?: string): Promise<Row[]> {
  const server = await startHangman(settings, { database })
  const rows = [...(await crowd(name, server, settings)), await manyRooms(name, server, settings)]
  await server.stop()
  return rows
}

export async function rooms(settings: Settings): Promise<Row[]> {
  const rows = await measure('SQLite', settings)
  if (!hasPostgres) return [...rows, { work: 'Rooms on PostgreSQL', figure: POSTGRES_IS_MISSING }]
  const cluster = await startCluster()
  try {
    return [...rows, ...(await measure('PostgreSQL', settings, await cluster.newDatabase()))]
  } finally {
    await cluster.remove()
  }
}
