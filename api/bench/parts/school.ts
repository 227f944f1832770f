import assert from 'node:assert/strict'
import * as web from '../../../web/graphql/generated/operations.js'
import { atMost, format, MB, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { LETTERS, nextLetter } from '../tools/bot.js'
import { Client } from '../tools/client.js'
import { inLetters } from '../tools/large-list.js'
import { startParty, type Party, type Phone } from '../tools/party.js'
import { startHangman, type Server } from '../tools/server.js'
import {
  gather,
  interleave,
  median,
  medianRatio,
  millisecondsFor,
  percentile,
  spreadOver,
} from '../tools/timing.js'

const BEAT_MS = 3000
const CLASS_SIZE = 25
const STYLES = ['VOTE', 'RACE'] as const

// With so many letters, and attempts, no word ends while it is being measured.
const WORDS = Array.from({ length: 20 }, (_, n) => ({ word: `quizzicaljukebox${inLetters(n)}` }))

interface Pupil {
  readonly client: Client
  guess(): Promise<unknown>
}

interface School {
  readonly server: Server
  readonly pupils: readonly Pupil[]
}

async function shareList(teacher: Client): Promise<string> {
  await teacher.ask('mutation { createPlayer { token } }')
  const { shareList } = await teacher.ask<{
    shareList: { sharedList: { wordList: { id: string } } }
  }>(
    'mutation ($text: String!) { shareList(name: "Spelling", text: $text, maxAttempts: 26) { sharedList { wordList { id } } } }',
    { text: WORDS.map(({ word }) => word).join('\n') },
  )
  return shareList.sharedList.wordList.id
}

async function startOnList(url: string, wordListId: string): Promise<Pupil> {
  const client = Client.browser(url)
  const { game } = (await client.ask(web.StartGameDocument, { options: { wordListId } })).startGame
  const updates = await client.subscribe(web.GameUpdatedDocument, { playerId: game.player.id })
  return {
    client,
    async guess() {
      const text = nextLetter(updates.data.gameUpdated)
      const { guess } = await client.ask(web.GuessDocument, { gameId: game.id, text })
      assert.notEqual(guess.outcome, 'REPEATED')
    },
  }
}

function seat({ screen }: Party, phone: Phone): Pupil {
  const roundId = screen.data.roomUpdated.round?.id ?? ''
  let count = 0
  return {
    client: phone.client,
    async guess() {
      const { guessInRoom } = await phone.guess(roundId, LETTERS.charAt(count++))
      assert.notEqual(guessInRoom.outcome, 'REPEATED')
      assert.equal(guessInRoom.room.members[0]?.id, phone.memberId)
    },
  }
}

async function startClass(url: string, number: number): Promise<Pupil[]> {
  const teacher = Client.browser(url)
  const options = {
    style: STYLES[number % STYLES.length],
    stepSeconds: 600,
    wordListId: await shareList(teacher),
  }
  const party = await startParty(url, CLASS_SIZE, options, teacher)
  await party.inPlay()
  return party.phones.map((phone) => seat(party, phone))
}

async function startSchool(settings: Settings, size: number, rooms: number): Promise<School> {
  const server = await startHangman(settings)
  const { url } = server
  const listId = await shareList(Client.browser(url))
  const groups = [await gather(size - rooms * CLASS_SIZE, () => startOnList(url, listId))]
  for (let number = 0; number < rooms; number++) groups.push(await startClass(url, number))
  // Each group's guesses are spread over the whole beat, so every room is busy all the time.
  const timed = groups.flatMap((group, offset) =>
    group.map((pupil, n) => ({ pupil, at: (n + offset / groups.length) / group.length })),
  )
  return { server, pupils: timed.sort((one, other) => one.at - other.at).map(({ pupil }) => pupil) }
}

interface Beat {
  readonly share: number
  readonly times: number[]
  readonly megabytes: number
}

/** Everyone guesses once. */
async function beat({ server, pupils }: School): Promise<Beat> {
  let times: number[] = []
  for (const { client } of pupils) client.bytes = 0
  const { cpuMs } = await server.cost(async () => {
    times = await spreadOver(BEAT_MS, pupils, (pupil) => millisecondsFor(() => pupil.guess()))
  })
  const bytes = pupils.reduce((sum, { client }) => sum + client.bytes, 0)
  return { share: cpuMs / BEAT_MS, times, megabytes: bytes / MB / (BEAT_MS / 1000) }
}

export async function school(settings: Settings): Promise<Row[]> {
  const [size, rooms, rounds] = settings.quick ? [60, 2, 1] : [1000, 30, 7]
  const inRooms = await startSchool(settings, size, rooms)
  const onLists = await startSchool(settings, size, 0)
  if (!settings.quick) await interleave(1, [inRooms, onLists], beat)
  const beatsOf = await interleave(rounds, [inRooms, onLists], beat)

  const shares = (each: School): number[] => beatsOf(each).map(({ share }) => share)
  const p99 = (each: School): number =>
    percentile(
      beatsOf(each).flatMap(({ times }) => times),
      0.99,
    )
  const describe = (each: School): string => {
    const megabytes = median(beatsOf(each).map((one) => one.megabytes))
    return `${format(median(shares(each)), 2)} of a core; ${format(megabytes, 1)} MB/s; p99 ${format(p99(each))} ms`
  }
  const ratio = medianRatio(shares(inRooms), shares(onLists))
  return [
    { work: `${format(size)} pupils on lists, each guessing every 3 s`, figure: describe(onLists) },
    {
      work: `The same, with ${rooms * CLASS_SIZE} of them in ${rooms} rooms`,
      figure: describe(inRooms),
      target: atMost(100, ' ms', p99(inRooms)),
    },
    {
      work: "The server's CPU with rooms, against lists alone",
      figure: `${format(ratio, 2)} times`,
      target: atMost(1.2, ' times', ratio),
    },
  ]
}
