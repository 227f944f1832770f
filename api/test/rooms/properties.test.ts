// Random joins, departures, guesses, chat, skips and deadlines, in every kind of room.
import assert from 'node:assert/strict'
import fc from 'fast-check'
import t from 'tap'
import { Refusal } from '../../rules/refusal.js'
import { holds, letter } from '../rules/support.js'
import { Table } from './support.js'

const NAMES = ['Ann', 'Bo', 'host', 'Di']
const name = fc.constantFrom(...NAMES)
const word = fc.string({ unit: letter, minLength: 3, maxLength: 3 })
const text = fc.oneof({ arbitrary: letter, weight: 5 }, word, fc.constant('THE WORD'))

const CHATTERS = ['ivy', 'jo', 'kim']
const lines = fc.array(fc.tuple(fc.constantFrom(...CHATTERS), fc.oneof(text, fc.constant(':D'))), {
  maxLength: 4,
})

const options = fc.record({
  style: fc.constantFrom('TURNS', 'VOTE', 'RACE'),
  membersSetWords: fc.boolean(),
  rounds: fc.constantFrom(null, 2, 50),
  maxAttempts: fc.integer({ min: 1, max: 4 }),
  stepSeconds: fc.constantFrom(null, null, 0),
  keepsHost: fc.constantFrom(false, false, true),
  hasChat: fc.boolean(),
})

const weighted = (weight: number, kind: string, ...args) => ({
  weight,
  arbitrary: fc.tuple(fc.constant(kind), ...args),
})
const actions = fc.array(
  fc.oneof(
    weighted(12, 'guess', name, text),
    weighted(4, 'chat', lines),
    weighted(3, 'set', name, word),
    weighted(2, 'join', name),
    weighted(1, 'leave', name),
    weighted(1, 'remove', name),
    weighted(1, 'hurry', name),
    weighted(1, 'pause', fc.constantFrom(true, false, false)),
    weighted(4, 'wait'),
    weighted(2, 'advance', fc.constantFrom(null, null, null, null, 'REVEAL', 'FINISHED')),
  ),
  { maxLength: 80, size: 'max' },
)

const startWith = (chosen, words) => new Table(chosen, NAMES.slice(0, 3), words).advance()
const secretOf = (table: Table) => table.room.round?.puzzle?.secret.word

/** Gives the outcome, or the reason for a refusal. Anything else that is thrown is a fault. */
function act(table: Table, [kind, ...args]) {
  if (kind === 'wait' && table.room.deadline === null) return 'no deadline'
  const spell = (arg) => (arg === 'THE WORD' ? (secretOf(table) ?? 'a') : arg)
  const known =
    kind === 'chat' ? [args[0].map(([who, said]) => `${who}: ${spell(said)}`)] : args.map(spell)
  try {
    const result = table[kind](...known)
    return kind === 'guess' ? result : undefined
  } catch (error) {
    assert(error instanceof Refusal, error)
    return error.reason
  }
}

const seen = new Set()

/** Calls `check` with the views before and after each action. */
const always = (claim: string, check) =>
  holds(
    claim,
    fc.property(options, fc.uniqueArray(word, { minLength: 1 }), actions, (chosen, words, all) => {
      const table = startWith(chosen, words)
      for (const action of all) {
        const before = table.view
        const result = act(table, action)
        const after = table.view
        seen.add(`${after.style} ${after.phase}`).add(result)
        if (after.members.some(({ isAway }) => isAway)) seen.add(`${after.style} away`)
        if (after.chatLeaders.length > 0) seen.add('a chatter scored')
        check({ before, after, table, action, result })
      }
    }),
  )

const guessersIn = ({ members }) => members.filter(({ sitsOut }) => !sitsOut)
const presentIn = (view) => guessersIn(view).filter(({ isAway }) => !isAway)
const isInMatch = ({ phase }) => phase !== 'LOBBY' && phase !== 'FINISHED'

/** A second room in the same state, to try things on. */
const copyOf = (table: Table): Table =>
  Object.assign(new Table({}, []), { room: table.room, now: table.now })

always('a version rises with each change, and only then', ({ before, after, result }) => {
  if (after.version === before.version) return assert.deepEqual(after, before)
  assert.equal(after.version, before.version + 1)
  assert([undefined, 'HIT', 'MISS'].includes(result))
  assert(after.step >= before.step + Number(after.phase !== before.phase))
})

always('the view says truly what the room waits for', ({ after, table }) => {
  const present = presentIn(after)
  const isChatThere = after.hasChat && table.room.chat.missed < 2
  assert.equal(after.isDeserted, isInMatch(after) && present.length === 0 && !isChatThere)
  const isRunning = isInMatch(after) && !after.isPaused && !after.isDeserted
  assert.equal(
    after.deadline !== null,
    table.room.isHurried || (isRunning && after.stepSeconds > 0),
  )
  if (isRunning && after.phase === 'SETTING') assert(after.round.setter)
  if (isRunning && after.phase === 'PLAYING') {
    // Someone who is there is still awaited, and can move.
    const canMove = ({ name, hasVoted }) =>
      !hasVoted && [undefined, 'MISS'].includes(act(copyOf(table), ['guess', name, 'z']))
    assert(isChatThere || present.some(canMove))
  }
  if (isInMatch(after)) assert(copyOf(table).advance().view.step > after.step)
})

/** Whether one member reaches the next step, though all the others and the host stay silent. */
function goesOnAlone(table: Table, name: string) {
  const { step } = table.room
  for (let tries = 0; tries <= NAMES.length && table.room.step === step; tries++) {
    table.join(name)
    if (table.room.step > step) break
    if (act(table, ['advance', null, step, name]) === 'NO_GUESSER') return true
    if (table.room.step > step) break
    act(table, ['hurry', name])
    act(table, ['wait'])
  }
  return table.room.step > step
}

// One who is left alone has the least to go on with, so this holds for any larger group too.
always('whoever is left can go on, or is plainly waiting for a teacher', ({ after, table }) => {
  for (const { name } of after.members) {
    const left = copyOf(table)
    if (goesOnAlone(left, name)) continue
    const { isPaused, isDeserted } = left.view
    assert(table.room.options.keepsHost || !table.room.hostPlays || isDeserted)
    if (!isPaused && !isDeserted) assert(!isInMatch(left.view))
    seen.add('waiting')
  }
})

always('a chat that is left alone with a clock goes on', ({ after, table }) => {
  if (!after.hasChat || !isInMatch(after) || after.isPaused || after.stepSeconds === 0) return
  const left = copyOf(table)
  act(left, ['chat', [['ivy', 'z']]])
  left.wait()
  assert(left.room.step > after.step)
})

always('no room plays itself out', ({ after, table }) => {
  const left = copyOf(table)
  let deadlines = 0
  for (; left.room.deadline !== null; deadlines++) {
    assert(deadlines < 30)
    left.wait()
  }
  const { round } = left.view
  if (!round) return
  // The word that was entered may end, and the next is dealt; nobody's silence loses that one.
  assert(round.number - after.round.number <= 1)
  const played = round.id === after.round.id ? after.round.moves.length : 0
  assert(round.moves.length <= played + Math.min(after.round.votedCount, 1))
})

const blanksIn = (board: string) => board.replace(/[^-]/g, '').length

function costOf({ style, maxAttempts, members, round }) {
  if (style !== 'RACE') return maxAttempts - round.puzzle.attemptsLeft
  const racers = members.filter(
    ({ status, revealedCount, attemptsLeft }) =>
      status && (revealedCount > 0 || attemptsLeft < maxAttempts),
  )
  const total = racers.reduce((sum, { attemptsLeft }) => sum + maxAttempts - attemptsLeft, 0)
  return Math.round(total / (racers.length || 1))
}

/** A chatter with no points is in no view. */
const contestantsIn = ({ members, chatLeaders }) => [
  ...members,
  ...CHATTERS.map((id) => chatLeaders.find((each) => each.id === id) ?? { id, score: 0 }),
]

/** Whether a word from the chat could fill the blanks, and so uses up its sender's vote. */
const fits = (said: string, board: string) =>
  new RegExp(`^${board.replaceAll('-', '.')}$`).test(said)

function countChat(votes: Map<string, string>, { before, table, action: [, sent] }) {
  if (before.phase !== 'PLAYING' || before.isPaused) return
  const { board, guesses } = before.round.puzzle
  for (const [who, typed] of sent) {
    const said = typed === 'THE WORD' ? secretOf(table) : typed
    if (votes.get(who)?.length > 1 || guesses.some(({ text }) => text === said)) continue
    if (said.length === 1 || fits(said, board)) votes.set(who, said)
  }
}

/** What an action should have earned a contestant, from nothing but the views. */
function dueTo(member, { before, after, action: [, who] }, votes: Map<string, string>) {
  const was = contestantsIn(before).find(({ id }) => id === member.id)
  if (!was || before.phase !== 'PLAYING' || after.round.id !== before.round.id) return 0
  if (!after.round.puzzle) return 0
  if (member.id === after.round.setter?.id) return after.phase === 'PLAYING' ? 0 : costOf(after)
  if (after.style === 'RACE') {
    const isNewWin = member.status === 'WON' && was.status !== 'WON'
    return isNewWin ? member.attemptsLeft + Math.max(4 - member.place, 0) : 0
  }
  const { puzzle } = after.round
  const played = puzzle.guesses[before.round.puzzle.guesses.length]
  if (!played) return 0
  const earns = after.style === 'VOTE' ? votes.get(member.id) === played.text : who === member.name
  const revealed = blanksIn(before.round.puzzle.board) - blanksIn(puzzle.board)
  return earns ? revealed + (blanksIn(puzzle.board) === 0 ? 3 : 0) : 0
}

const ballots = new WeakMap<Table, Map<string, string>>()

always('points add up', (step) => {
  const { before, after, table, action, result } = step
  const votes = ballots.get(table) ?? new Map()
  if (action[0] === 'guess' && [undefined, 'HIT', 'MISS'].includes(result)) {
    const sent = result === 'HIT' ? secretOf(table) : action[2]
    votes.set(before.members.find(({ name }) => name === action[1]).id, sent)
  }
  if (action[0] === 'chat' && result === undefined) countChat(votes, step)
  for (const member of contestantsIn(after)) {
    const was = contestantsIn(before).find(({ id }) => id === member.id)
    const due = dueTo(member, step, votes)
    assert.equal(member.score, after.phase === 'LOBBY' ? 0 : (was?.score ?? 0) + due)
    if (!member.rank) continue
    const isSameRound = after.round && after.round.id === before.round?.id
    assert.equal(member.roundScore, isSameRound ? (was?.roundScore ?? 0) + due : 0)
    const ahead = contestantsIn(after).filter(({ score }) => score > member.score)
    assert.equal(member.rank, 1 + ahead.length)
  }
  ballots.set(table, after.step === before.step ? votes : new Map())
})

const neverRight = ([who, said]) => [who, said.length > 1 ? `${said.slice(0, 3)}z` : said]

holds(
  'two words with one board cannot be told apart before the reveal',
  fc.property(options, word, actions, (chosen, first, all) => {
    // The letters that nobody ever guesses are all that the words differ in.
    const secrets = [`${first}x`, `${first}y`]
    const tables = secrets.map((secret) => startWith(chosen, [secret]))
    for (const [kind, ...args] of all) {
      const results = tables.map((table, n) => {
        if (kind === 'set') return act(table, [kind, args[0], secrets[n]])
        if (kind === 'chat') return act(table, [kind, args[0].map(neverRight)])
        return act(table, [kind, ...(kind === 'guess' ? neverRight(args) : args)])
      })
      const [one, other] = tables.map((table) => {
        const { view } = table
        const isRevealed = view.phase === 'REVEAL' || view.phase === 'FINISHED'
        const round = isRevealed ? { ...view.round, word: null, spelling: null } : view.round
        return [{ ...view, round }, NAMES.map((each) => table.own(each))]
      })
      assert.equal(results[0], results[1])
      assert.deepEqual(one, other)
    }
  }),
)

const states = ['LOBBY', 'SETTING', 'PLAYING', 'REVEAL', 'FINISHED', 'away']
const expected = ['TURNS', 'VOTE', 'RACE'].flatMap((style) => states.map((s) => `${style} ${s}`))
t.same(
  [
    ...expected,
    'REPEATED',
    'VOTE_SPENT',
    'WORD_DOES_NOT_FIT',
    'ROOM_PAUSED',
    'NO_CHAT',
    'waiting',
    'a chatter scored',
  ].filter((each) => !seen.has(each)),
  [],
  'the runs reached every style in every state',
)
