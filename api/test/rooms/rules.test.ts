import t from 'tap'
import { languageOf } from '../../rules/language.js'
import { fitsBoard } from '../../rules/room/boards.js'
import { times } from '../support/times.js'
import { Table } from './support.js'

const THREE = ['Ann', 'Bo', 'Cy']
const start = (options: object, names = THREE, words?: string[]) =>
  new Table({ rounds: options.membersSetWords ? null : 5, ...options }, names, words).advance()

t.test('turns go round, hit or miss, and carry on from word to word', async (t) => {
  const table = start({ rounds: 2 })
  t.equal(table.guess('Ann', 'A'), 'HIT')
  t.throws(() => table.guess('Ann', 'n'), { code: 'NOT_YOUR_TURN' })
  t.equal(table.guess('Bo', 'x'), 'MISS')
  t.equal(table.guess('Cy', 'b'), 'HIT')
  t.equal(table.guess('Ann', 'banana'), 'HIT')
  t.same(table.each('score'), [3 + 2 + 3, 0, 1])
  t.same(table.each('rank'), [1, 3, 2])
  t.has(table.view, { phase: 'REVEAL', round: { word: 'banana', guesser: null } })
  t.same(
    table.view.round.moves.map(
      ({ member, guess, points }) => `${member.name} ${guess.text} ${points}`,
    ),
    ['Ann a 3', 'Bo x 0', 'Cy b 1', 'Ann banana 5'],
  )

  table.wait()
  t.has(table.view, { phase: 'PLAYING', round: { number: 2, word: null } })
  t.equal(table.turn, 'Bo')
  t.same(table.each('roundScore'), [0, 0, 0])
  table.advance('REVEAL').advance()
  t.has(table.view, { phase: 'FINISHED', deadline: null, round: { puzzle: { status: 'LOST' } } })
  t.has(table.advance().view, { phase: 'LOBBY', round: null })
  t.same(table.each('score'), [0, 0, 0])
})

t.test('a guess is checked in the documented order', async (t) => {
  const table = start({})
  const guess = { kind: 'GUESS', memberId: 'room.1', roundId: 'old', text: '?' }
  t.throws(() => table.send({ ...guess, playerId: 'host' }), { code: 'FORBIDDEN' })
  t.throws(() => table.guess('Bo', '?', 'old'), { reason: 'NO_LETTER' })
  table.guess('Ann', 'a')
  t.throws(() => table.guess('Ann', 'a', 'old'), { code: 'GAME_OVER' })
  const before = table.room
  t.equal(table.guess('Ann', 'a'), 'REPEATED')
  t.throws(() => table.guess('Ann', 'z'), { code: 'NOT_YOUR_TURN' })
  t.throws(() => table.guess('Bo', 'hello'), { reason: 'WORD_DOES_NOT_FIT' })
  t.equal(table.room, before)
  t.equal(table.guess('Bo', 'papaya'), 'MISS')
  table.guess('Cy', 'banana')
  t.equal(table.guess('Cy', 'banana'), 'REPEATED')
  t.throws(() => table.guess('Bo', 'hello'), { code: 'GAME_OVER' })
})

t.test('a word fits if some filling of the blanks makes it right', async (t) => {
  for (const [word, board, language, fits] of [
    ['icecream', '--- --ea-', 'en', true],
    ['icecreams', '--- --ea-', 'en', false],
    ['icecrime', '--- --ea-', 'en', false],
    ['xray', '-‐---', 'en', true],
    ['côté', '-o-é', 'fr', true],
    ['coeur', '----', 'fr', true],
    ['strasse', '------', 'de', true],
    ['straße', '-------', 'de', true],
    ['strasse', '----ß-', 'de', true],
    ['muesli', '-----', 'de', true],
    ['muesli', '-ü---', 'de', true],
    ['muesli', '-u---', 'de', false],
    ['strasze', '------', 'de', false],
    [`${'s'.repeat(90)}x`, `${'-'.repeat(59)}y`, 'de', false],
  ]) {
    t.equal(fitsBoard(word, board, languageOf(language)), fits, `${word} on ${board}`)
  }
})

t.test('a vote can be changed, and closes once all have voted', async (t) => {
  const table = start({ style: 'VOTE' })
  t.equal(table.guess('Ann', 'x'), undefined)
  table.guess('Ann', 'n')
  table.guess('Bo', 'b')
  t.same(table.view.round.votes, [
    { letter: 'b', count: 1 },
    { letter: 'n', count: 1 },
  ])
  t.same(table.each('hasVoted'), [true, true, false])
  t.equal(table.own('Ann').vote, 'n')
  t.equal(table.guess('Cy', 'n'), undefined)
  t.has(table.view.round, { puzzle: { board: '--n-n-' }, votedCount: 0 })
  t.has(table.view.round.moves, [{ member: null, voteCount: 2, points: 2 }])
  t.same(table.each('score'), [2, 0, 2])

  table.guess('Ann', 'z')
  table.guess('Bo', 'b')
  table.wait()
  t.equal(table.view.round.puzzle.board, 'b-n-n-', "a tie goes to the alphabet's first")
  table.advance()
  t.equal(table.view.round.puzzle.attemptsLeft, 6, 'an empty vote costs nothing')

  table.guess('Ann', 'a')
  table.guess('Bo', 'a')
  table.leave('Cy')
  t.equal(table.view.phase, 'REVEAL', 'it closes when the last one awaited leaves')
  t.same(table.each('score'), [2 + 6, 1 + 6])
})

t.test("a tie follows the language's own alphabet", async (t) => {
  const table = new Table({ style: 'VOTE' }, ['Ann', 'Bo'], ['åsna'], 'sv').advance()
  table.guess('Ann', 'ä')
  table.guess('Bo', 'å')
  t.equal(table.view.round.puzzle.board, 'å---')
})

t.test('a wrong word in a vote is unseen, and uses the vote up', async (t) => {
  const table = start({ style: 'VOTE' }, ['Ann', 'Bo'])
  table.guess('Ann', 'a')
  t.equal(table.guess('Ann', 'papaya'), 'MISS')
  t.strictSame(table.view.round.votes, [])
  t.notMatch(JSON.stringify(table.view), 'papaya')
  t.throws(() => table.guess('Ann', 'b'), { reason: 'VOTE_SPENT' })
  t.throws(() => table.guess('Ann', 'banana'), { reason: 'VOTE_SPENT' })
  t.equal(table.guess('Ann', 'papaya'), 'REPEATED')
  t.equal(table.guess('Bo', 'papaya'), 'MISS', "one member's misses are not told to another")

  t.has(table.view.round, { votedCount: 0, puzzle: { attemptsLeft: 6 } })
  t.equal(table.guess('Ann', 'PAPAYA'), 'REPEATED')
  table.guess('Bo', 'a')
  t.equal(table.guess('Ann', 'banana'), 'HIT')
  t.same(table.each('score'), [9, 0])
  t.has(table.view, { phase: 'REVEAL', round: { votedCount: 0 } })
})

t.test('a race has a board each, and pays the first three more', async (t) => {
  const table = start({ style: 'RACE', maxAttempts: 2 }, [...THREE, 'Di', 'Ed', 'Flo'])
  table.guess('Bo', 'x')
  table.guess('Bo', 'a')
  t.equal(table.own('Bo').puzzle.board, '-a-a-a')
  t.has(table.view.members[1], { status: 'IN_PROGRESS', revealedCount: 3, attemptsLeft: 1 })
  t.equal(table.guess('Ann', 'a'), 'HIT')
  for (const name of ['Bo', 'Ann', 'Cy']) table.guess(name, 'banana')
  table.leave('Cy')
  table.guess('Di', 'banana')
  t.throws(() => table.guess('Di', 'z'), { code: 'GAME_OVER' })
  for (const text of 'xy') table.guess('Ed', text)
  t.has(table.view, { phase: 'PLAYING', round: { word: null, puzzle: { board: '------' } } })

  table.wait()
  t.same(table.each('score'), [2 + 2, 1 + 3, 2, 0, 0])
  t.same(table.each('place'), [2, 1, 4, null, null])
  t.same(table.each('status'), ['WON', 'WON', 'WON', 'LOST', 'LOST'])
  t.equal(table.own('Flo').puzzle.status, 'LOST')
})

t.test('a race waits for nobody who is away, and loses no word to an empty room', async (t) => {
  const table = start({ style: 'RACE', rounds: 3 }, ['Ann', 'Bo'])
  table.guess('Ann', 'x')
  table.wait(3)
  t.has(table.view, { phase: 'PLAYING', deadline: null, isDeserted: true, round: { number: 2 } })
  table.guess('Ann', 'a')
  t.equal(table.room.deadline, table.now + 120_000)
  table.guess('Ann', 'banana')
  t.equal(table.view.phase, 'REVEAL')
})

t.test('two missed turns in a row make a member away, until they come back', async (t) => {
  const table = start({}, ['Ann', 'Bo'])
  for (const text of 'xy') {
    table.wait()
    table.guess('Bo', text)
  }
  t.same(table.each('isAway'), [true, false])
  t.equal(table.turn, 'Bo')
  for (let skips = 0; skips < 5; skips++) table.advance()
  t.same(table.each('isAway'), [true, false], 'the host makes nobody away')

  table.wait(2)
  t.has(table.view, { deadline: null, round: { puzzle: { attemptsLeft: 4 } } })
  table.now += 999_000
  table.join('bo', 'Bo')
  t.equal(table.turn, 'Bo')
  t.equal(table.room.deadline, table.now + 20_000)

  table.wait(2)
  t.equal(table.turn, 'Ann')
  t.equal(table.guess('Bo', 'a'), 'HIT', 'a room that stands still takes the first guess to come')
  t.same(table.each('isAway'), [true, false])
})

t.test('a deadline passes once, and the next counts from then', async (t) => {
  const table = start({ stepSeconds: 5 })
  const command = { kind: 'DEADLINE', deadline: 5000 }
  table.now = 60_000
  table.send(command)
  const once = table.room
  table.send(command)
  t.equal(table.room, once)
  t.equal(once.deadline, 65_000)
})

t.test('members set words in turn, and do not guess their own', async (t) => {
  const table = start({ membersSetWords: true })
  t.has(table.view, {
    phase: 'SETTING',
    rounds: 3,
    round: { puzzle: null, setter: { name: 'Ann' } },
  })
  t.equal(table.room.deadline, 60_000)
  t.throws(() => table.guess('Bo', 'a'), { code: 'NOT_YOUR_TURN' })
  t.throws(() => table.set('Bo', 'kiwi'), { code: 'NOT_YOUR_TURN' })
  table.set('Ann', 'fig')
  const set = table.room
  table.set('Ann', 'fig')
  t.equal(table.room, set)
  t.throws(() => table.set('Ann', 'kiwi'), { code: 'GAME_OVER' })
  t.throws(() => table.set('Bo', 'fig'), { code: 'GAME_OVER' }, 'a guesser learns nothing')
  t.throws(() => table.guess('Ann', 'f'), { reason: 'SETTER_CANNOT_GUESS' })
  table.join('Di')
  table.guess('Bo', 'fig')

  table.wait(2)
  t.has(table.view, { rounds: 3, round: { number: 2, setter: null, puzzle: { board: '------' } } })
  t.throws(() => table.set('Bo', 'banana'), { code: 'GAME_OVER' }, 'nor does a skipped setter')
  t.equal(table.view.round.guesserCount, 4)

  table.advance('REVEAL').advance()
  table.leave('Cy')
  t.has(table.view, { phase: 'PLAYING', round: { number: 3, setter: null } })
})

t.test('a match needs a guesser', async (t) => {
  t.throws(() => start({}, []), { code: 'BAD_USER_INPUT' })
  t.throws(() => start({ membersSetWords: true }, ['Ann']), { reason: 'NO_GUESSER' })
})

t.test('the host moves on only from the step they saw, and only forwards', async (t) => {
  const table = new Table({ stepSeconds: 0 }, THREE)
  t.throws(() => table.advance('FINISHED'), { reason: 'PHASE_OUT_OF_REACH' })
  const { room } = table.advance('PLAYING')
  t.equal(table.advance(null, room.step - 1).room, room)
  t.throws(() => table.advance('LOBBY'), { reason: 'PHASE_OUT_OF_REACH' })
  t.has(table.advance('REVEAL').view, { phase: 'REVEAL', deadline: null })
  t.has(table.advance().advance('FINISHED').view, { phase: 'FINISHED', round: { word: 'banana' } })
})

t.test('no word comes again until the list is used up, even across matches', async (t) => {
  const table = new Table(
    { rounds: 3 },
    ['Ann'],
    times(7, (n) => `word${'abcdefg'[n]}`),
  )
  const words = []
  while (words.length < 7) {
    // Each match is cut short, so it leaves a word that was drawn and not played.
    words.push(table.advance().advance('REVEAL').view.round.word)
    words.push(table.advance().advance('FINISHED').view.round.word)
    table.advance()
  }
  t.equal(new Set(words.slice(0, 7)).size, 7)
})

t.test('who may join', async (t) => {
  const table = new Table({}, ['Straße'])
  for (const name of ['STRASSE', 'stra\u200bße']) {
    t.throws(() => table.join(name), { code: 'NAME_TAKEN' })
  }
  for (const name of 'abcd') table.join(name, 'family')
  t.throws(() => table.join('e', 'family'), { reason: 'TOO_MANY_MEMBERS' })
  times(195, (n) => table.join(`viewer ${n}`, 'host'))
  t.throws(() => table.join('late'), { reason: 'ROOM_FULL' })
  table.update({ isLocked: true })
  t.throws(() => table.join('late'), { code: 'FORBIDDEN' })
  const { room } = table
  table.join('A', 'family')
  t.equal(table.room, room)
})

t.test('outside the lobby only the lock can change', async (t) => {
  const table = start({})
  t.throws(() => table.update({ rounds: 2 }), { reason: 'MATCH_UNDER_WAY' })
  table.update({ rounds: 5, stepSeconds: 20, isLocked: true })
  t.equal(table.view.isLocked, true, 'an option that is sent as it stands is no change')
})

t.test('a digraph costs no attempt, turn or vote', async (t) => {
  for (const style of ['TURNS', 'VOTE', 'RACE']) {
    const table = new Table({ style }, ['Ann'], ['ijsbeer'], 'nl').advance()
    t.throws(() => table.guess('Ann', 'ij'), { reason: 'DIGRAPH' }, style)
  }
})
