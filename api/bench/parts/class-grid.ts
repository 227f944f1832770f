import assert from 'node:assert/strict'
import { randomUUID } from 'node:crypto'
import { createSharedList } from '../../play/authoring.js'
import { assignList } from '../../play/classes/assignments.js'
import { createClass } from '../../play/classes/register.js'
import type { Services } from '../../play/services.js'
import { findGame, insertGame, updateGame } from '../../store/games.js'
import { findStanding, saveStanding } from '../../store/standings.js'
import { pupilsOf } from '../../store/wards.js'
import { atLeast, atMost, format, KB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Client } from '../tools/client.js'
import { inLetters } from '../tools/large-list.js'
import { newCaller, playGame, startSeeded } from '../tools/seed.js'
import { gather, interleave, median, medianRatio, millisecondsFor } from '../tools/timing.js'

const WORDS = 10
const GRID = `subscription ($id: ID!) { classUpdated(id: $id) { class {
  name pupils { id name }
  assignments { wordList { id name size } dueOn standings { playerId version progress wins misspelt } }
} } }`
const MISSED_WORDS = 'query ($id: ID!) { missedWords(classId: $id) { word missedBy } }'

interface Grid {
  classUpdated: { class: { assignments: { standings: { progress: number }[] }[] } }
}

type Size = Record<'pupils' | 'lists' | 'gamesEach', number>

const free = (): Promise<void> => Promise.resolve()

/** The first pupil plays each list. Playing for the others would take minutes, so they get copies. */
async function fill(services: Services, size: Size): Promise<{ id: string; token: string }> {
  const teacher = await newCaller(services, 'Teacher')
  const names = Array.from({ length: size.pupils }, (_, n) => `Pupil ${n + 1}`)
  const classId = (await createClass(services, teacher, { name: '3b', names }, free)).class.id
  const [first, ...others] = await pupilsOf(services.database, classId)
  assert(first)
  const entries = Array.from({ length: WORDS }, (_, n) => ({ word: `spell${inLetters(n)}` }))

  await gather(size.lists, async (n) => {
    const draft = { name: `Week ${n + 1}`, language: 'en', maxAttempts: 3, entries }
    const wordListId = (await createSharedList(services, teacher, draft, free)).wordList.id
    await assignList(services, teacher, { classId, wordListId })
    const ids: string[] = []
    while (ids.length < size.gamesEach) {
      ids.push(await playGame(services, { playerId: first.id, token: '' }, wordListId))
    }
    await services.database.transaction(async (sql) => {
      const standing = await findStanding(sql, wordListId, first.id)
      const originals = await Promise.all(ids.map((id) => findGame(sql, id)))
      for (const { id: playerId, name } of others) {
        assert(standing)
        await saveStanding(sql, wordListId, { ...standing, playerId, name })
        for (const original of originals) {
          assert(original)
          const game = { ...original.game, id: randomUUID(), playerId }
          await insertGame(sql, { ...game, version: game.version - 1 }, game.id)
          await updateGame(sql, game)
        }
      }
    })
  })
  return { id: classId, token: teacher.token }
}

interface Entrant {
  /** On a new socket. */
  openGrid(): Promise<{ ms: number; kilobytes: number }>
  readMissedWords(): Promise<unknown>
}

async function enter(settings: Settings, size: Size): Promise<Entrant> {
  const { server, seeded } = await startSeeded(settings, (services) => fill(services, size))
  function newTeacher(): Client {
    const client = new Client(server.url)
    client.useToken(seeded.token)
    return client
  }
  return {
    async openGrid() {
      const client = newTeacher()
      const startedAt = performance.now()
      const grid = await client.subscribe<Grid>(GRID, { id: seeded.id })
      const cells = grid.data.classUpdated.class.assignments.flatMap(({ standings }) => standings)
      const done = cells.filter(({ progress }) => progress === size.gamesEach)
      assert.equal(done.length, size.pupils * size.lists)
      grid.socket.close()
      return { ms: grid.arrivedAt - startedAt, kilobytes: client.bytes / KB }
    },
    readMissedWords: () => newTeacher().ask(MISSED_WORDS, { id: seeded.id }),
  }
}

export async function classGrid(settings: Settings): Promise<Row[]> {
  const [pupils, lists, rounds] = settings.quick ? [5, 2, 2] : [200, 40, 21]
  const large = await enter(settings, { pupils, lists, gamesEach: WORDS })
  const small = await enter(settings, { pupils, lists, gamesEach: WORDS / 10 })
  const resultsOf = await interleave(rounds, [large, small], (each) => each.openGrid())
  const timesOf = (entrant: Entrant): number[] => resultsOf(entrant).map(({ ms }) => ms)
  const [cold] = resultsOf(large)
  assert(cold)
  const [ms, speed] = [median(timesOf(large)), medianRatio(timesOf(small), timesOf(large))]

  return [
    {
      work: `The grid of ${pupils} pupils by ${lists} lists`,
      figure: `${format(cold.kilobytes)} KB in ${format(ms)} ms; ${format(cold.ms)} ms as a new server's first request`,
      target: atMost(300, ' ms', ms),
    },
    {
      work: `The same over ${format(pupils * lists * WORDS)} games, against a tenth of them`,
      figure: `${format(speed, 2)}× as fast`,
      target: atLeast(0.85, '×', speed),
    },
    {
      work: 'The words that the class missed, from all those games',
      figure: `${format(await millisecondsFor(() => large.readMissedWords()))} ms`,
    },
  ]
}
