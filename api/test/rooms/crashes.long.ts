import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import t from 'tap'
import { isCutOff } from '../support/client.js'
import { startServer } from '../support/command.js'
import { DATABASES } from '../support/databases.js'
import { openRoom } from '../support/rooms.js'
import { times } from '../support/times.js'
import { until } from '../support/until.js'

const KILLS = 6
const LETTERS = 'abcdefghijklmnopqrstuvwxy'
const [SQLITE, POSTGRES] = DATABASES
// It cannot be won with these letters, nor lost with so few misses.
const lists = { 'words.txt': 'zebra' }

/** Each racer sends every letter, one at a time; `answered` gets those that were answered. */
async function raceUntilCutOff({ member, answered }, roundId: string) {
  try {
    for (const text of LETTERS.slice(answered.length, answered.length + 2)) {
      await member.guess(text, roundId)
      answered.push(text)
    }
  } catch (error) {
    assert(isCutOff(error), error)
  }
}

for (const [{ name, options, newAddress }, count] of [
  [SQLITE, 1],
  [POSTGRES, 1],
  [POSTGRES, 2],
]) {
  t.test(`${name}, ${count} of them: killed ${KILLS} times in mid-match`, options, async (t) => {
    const setup = { lists, flags: ['--rate-limit', '0'], database: await newAddress() }
    const servers = await Promise.all(times(count, () => startServer(t, setup)))
    const clientOf = (n: number) => servers[n % count].client()

    const race = await openRoom(clientOf(0), { style: 'RACE', stepSeconds: 0, maxAttempts: 26 })
    const racers = []
    for (let n = 0; n < 24; n++) {
      racers.push({ member: await race.join(clientOf(n), `Racer ${n}`), answered: [] })
    }
    const { round } = await race.advance()
    const answers = () => racers.flatMap(({ answered }) => answered).length

    // Nobody plays here, so each deadline is one version, one step and one member's missed turn.
    const idle = await openRoom(clientOf(1), { stepSeconds: 2 })
    for (let n = 0; n < 100; n++) await idle.join(idle.host, `Sleeper ${n}`)
    const started = await idle.advance()
    const seen = [started]

    for (let kill = 0; kill < KILLS; kill++) {
      // The kills fall at different distances from a deadline.
      const killAt = Date.parse(seen.at(-1).deadline) - 150 + 44 * kill
      await sleep(Math.max(killAt - Date.now(), 0))
      const enough = answers() + 8
      const load = Promise.all(racers.map((racer) => raceUntilCutOff(racer, round.id)))
      await until(() => answers() >= enough)
      await servers[kill % count].stop('SIGKILL')
      await load
      await servers[kill % count].start()
      seen.push(await until(() => idle.read().then((room) => room.step > seen.at(-1).step && room)))
    }

    for (const { member, answered } of racers) {
      const [{ puzzle }] = (await race.mine(member.client)).members
      const stored = puzzle.guesses.map(({ text }) => text)
      t.same(stored.slice(0, answered.length), answered)
    }
    for (const [n, room] of seen.slice(1).entries()) {
      const steps = room.step - seen[n].step
      t.equal(room.version - seen[n].version, steps)
      // Had one fired twice, two steps would have taken the time of one.
      t.ok(Date.parse(room.deadline) - Date.parse(seen[n].deadline) > 1900 * steps)
    }
  })
}
