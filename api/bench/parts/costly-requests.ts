// The dearest requests that we know of. Each is answered or refused, and neither may hold up others.
import assert from 'node:assert/strict'
import { getIntrospectionQuery } from 'graphql'
import type { Review } from '../../rules/solver/review.js'
import { atMost, format, type Row } from '../report.js'
import type { Settings } from '../settings.js'
import { Bot } from '../tools/bot.js'
import type { Client, Operation } from '../tools/client.js'
import { inLetters, largeList } from '../tools/large-list.js'
import { startHangman } from '../tools/server.js'

// Enough for a document to be compiled, if it ever is.
const SENDINGS = 8
const GAMES = 10

const repeat = (count: number, text: (n: number) => string, between = ' '): string =>
  Array.from({ length: count }, (_, n) => text(n)).join(between)
const aliases = (count: number, field: string, stem = 'a'): string =>
  repeat(count, (n) => `${stem}${n}: ${field}`)
const longWord = (n: number): string => inLetters(n).padEnd(60, 'x')

const LARGEST_LIST = repeat(1000, (n) => `${longWord(n)}\t${'é '.repeat(150)}`, '\n')
const MARKS = `a${'\u0301\u0316'.repeat(200_000)}`
const SHARE = 'shareList(name: "L", text: $text) { sharedList { wordList { id } } }'
const START = 'mutation ($o: GameOptions) { startGame(options: $o) { token } }'
const READ = 'query ($text: String!) { readList(text: $text) { entries { word clue } } }'
const CREATE = `mutation ($entries: [EntryInput!]!) {
  createSharedList(name: "L", entries: $entries) { __typename }
}`
const REVIEW = `query ($id: ID!) {
  game(id: $id) { review { solverMisses steps { candidates hitChance bestLetter } } }
}`
const PAGE = 'myGames(first: 100)'

const keys = (count: number, stem = 'k'): object =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${stem}${n}`, 1]))

const REQUESTS: Record<string, Operation> = {
  'a name of combining marks': {
    query: 'mutation ($name: String) { createPlayer(name: $name) { token } }',
    variables: { name: MARKS },
  },
  'a list of combining marks': {
    query: `mutation ($text: String!) { ${SHARE} }`,
    variables: { text: MARKS },
  },
  'the largest list, many times': {
    query: `mutation ($text: String!) { ${aliases(90, SHARE)} }`,
    variables: { text: LARGEST_LIST },
  },
  'a preview of the largest list': { query: READ, variables: { text: LARGEST_LIST } },
  'a preview of lines of combining marks': {
    query: READ,
    variables: { text: repeat(1000, () => MARKS.slice(0, 481), '\n') },
  },
  'entries of combining marks': {
    query: CREATE,
    variables: { entries: Array(1000).fill({ word: MARKS.slice(0, 481) }) },
  },
  'entries with clues of combining marks': {
    query: 'query ($entries: [EntryInput!]!) { checkEntries(entries: $entries) { line } }',
    variables: {
      entries: Array.from({ length: 1000 }, (_, n) => ({
        word: longWord(n),
        clue: MARKS.slice(0, 441),
      })),
    },
  },
  'unknown keys': { query: START, variables: { o: keys(80_000) } },
  'unknown keys beside a long text': {
    query: START,
    variables: { o: { ...keys(31), category: 'x'.repeat(1_000_000) } },
  },
  'a page of boards': {
    query: `{ ${PAGE} { nodes { slots { ${aliases(3, 'index', 'a'.repeat(95))} } } } }`,
  },
  'a page of games with all their lists': {
    query: `{ ${PAGE} { nodes { slots { index character isRevealed } guesses { text kind isHit }
      wordList { alphabet keys { letter variants spelledOut } size } } } }`,
  },
  'a page of clues': { query: `{ ${PAGE} { nodes { ${aliases(190, 'clue')} } } }` },
  'many pages': { query: `{ ${aliases(130, `${PAGE} { pageInfo { endCursor } }`)} }` },
  'reads in a page': {
    query: `{ ${PAGE} { nodes { player { ${aliases(150, 'currentGame { id }')} } } } }`,
  },
  'fragments that multiply': {
    query: `{ me { currentGame { ${aliases(110, 'player { ...P }')} } } }
      fragment P on Player { ${aliases(70, 'stats { ...S }')} }
      fragment S on Stats { wins losses currentStreak bestStreak winsByAttemptsUsed }`,
  },
  'one field many times': {
    query: `{ ${repeat(100, () => 'myGames(first: 1, after: null, wordListId: "x") { __typename }')} }`,
  },
  'one field with options, many times': {
    query: `mutation { ${repeat(100, () => 'startGame(options: { mode: EVIL, maxAttempts: 3 }) { token }')} }`,
  },
  'unknown fields': { query: `{ ${repeat(400, (n) => `mySharedList${n}`)} }` },
  'the schema': { query: getIntrospectionQuery() },
  'the schema, many times': {
    query: `{ ${aliases(2, '__schema { types { ...T } }')} }
      fragment T on __Type { fields { ${aliases(12, 'description')} } }`,
  },
}

const ON_THE_LARGE_LIST: Record<string, (bot: Bot) => Promise<unknown>> = {
  async 'evil guesses'(bot) {
    for (let n = 0; n < GAMES; n++) await (await bot.start({ mode: 'EVIL' })).finishGame()
  },
  async reviews(bot) {
    for (let n = 0; n < GAMES; n++) {
      await (await bot.start()).finishGame()
      const { game } = await bot.client.ask<{ game: { review: Review } }>(REVIEW, {
        id: bot.game.id,
      })
      assert.equal(game.review.steps.length, bot.game.guesses.length)
    }
  },
  'a first game at a difficulty': (bot) => bot.start({ difficulty: 'HARD' }),
}

/** A player with a page of the longest words, and many of the largest lists. */
async function enrol(url: string, lists: number): Promise<Client> {
  const bot = await new Bot(url).start()
  const share = `mutation ($text: String!) { ${SHARE} }`
  type Shared = { shareList: { sharedList: { wordList: { id: string } } } }
  for (let n = 0; n < lists; n++) {
    const { shareList } = await bot.client.ask<Shared>(share, { text: LARGEST_LIST })
    await bot.start({ wordListId: shareList.sharedList.wordList.id })
  }
  return bot.client
}

const rowOf = (work: string, ms: number, limit: number): Row => ({
  work: `Longest hold of the event loop ${work}`,
  figure: `${format(ms)} ms`,
  target: atMost(limit, ' ms', ms),
})

export async function costlyRequests(settings: Settings): Promise<Row[]> {
  const server = await startHangman(settings)
  const client = await enrol(server.url, settings.quick ? 2 : 190)
  const holds: { name: string; ms: number }[] = []
  for (const [name, operation] of Object.entries(REQUESTS)) {
    const ms = await server.longestHold(async () => {
      for (let n = 0; n < (settings.quick ? 1 : SENDINGS); n++) {
        const { status, body } = await client.post(operation)
        assert(status < 500, body)
        // A request that the schema has left behind would pass as cheap.
        if (name !== 'unknown fields')
          assert.doesNotMatch(body, /Cannot query field|Unknown (argument|type)/)
      }
    })
    holds.push({ name, ms })
  }
  await server.stop()
  const rows = holds
    .toSorted((one, other) => other.ms - one.ms)
    .slice(0, 3)
    .map(({ name, ms }) => rowOf(`among ${holds.length} costly requests: ${name}`, ms, 100))

  for (const [name, play] of Object.entries(ON_THE_LARGE_LIST)) {
    // A new server for each, so that nothing has been worked out beforehand.
    const fresh = await startHangman(settings, { words: largeList(settings) })
    const bot = await new Bot(fresh.url).start()
    rows.push(rowOf(`on the large list: ${name}`, await fresh.longestHold(() => play(bot)), 50))
    await fresh.stop()
  }
  return rows
}
