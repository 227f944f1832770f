import t from 'tap'
import { attemptsLeft } from '../../rules/puzzle.js'
import { giveUp, replace, takeHint } from '../../rules/game.js'
import { languageOf } from '../../rules/language.js'
import { answerTo, candidateMaker, MISS } from '../../rules/solver/candidates.js'
import { boardOf, gameOf, play } from './support.js'

// A row is a guess, then the board, the attempts left and the status after it.
const GAMES = {
  'a win, letter by letter': [
    gameOf('programming'),
    ['g', '---g------g', 10],
    ['M', '---g--mm--g', 10],
    ['z', '---g--mm--g', 9],
    ['z', '---g--mm--g', 9],
    ['program', '---g--mm--g', 8],
    ['PRO-GRAM', '---g--mm--g', 8],
    ['r', '-r-gr-mm--g', 8],
    ['p', 'pr-gr-mm--g', 8],
    ['o', 'progr-mm--g', 8],
    [' a! ', 'programm--g', 8],
    ['i', 'programmi-g', 8],
    ['n', 'programming', 8, 'WON'],
    ['n', 'programming', 8, 'WON'],
  ],
  'a loss leaves the board as it was': [
    gameOf('cat', 'en', { maxAttempts: 2 }),
    ['a', '-a-', 2],
    ['x', '-a-', 1],
    ['bat', '-a-', 0, 'LOST'],
    ['bat', '-a-', 0, 'LOST'],
  ],
  'a win on the last attempt': [gameOf('ox', 'en', { maxAttempts: 1 }), ['ox', 'ox', 1, 'WON']],
  'a phrase': [gameOf('ice cream'), ['c', '-c- c----', 10], ['IceCream', 'ice cream', 10, 'WON']],
  'digits and a real hyphen': [gameOf("4x-ray's"), ['x', "4x\u2010---'-", 10]],
  'French accents': [gameOf('été', 'fr'), ['è', 'é-é', 10], ['e', 'é-é', 10]],
  'a decomposed accent': [gameOf('café'), ['cafe\u0301', 'café', 10, 'WON']],
  'the Swedish ä': [gameOf('räka', 'sv'), ['a', '---a', 10], ['raka', '---a', 9], ['Ä', '-ä-a', 9]],
  'the Spanish ñ': [gameOf('niño', 'es'), ['n', 'n---', 10], ['ñ', 'n-ñ-', 10]],
  'the German ß': [
    gameOf('straße', 'de'),
    ['s', 's-----', 10],
    ['ß', 's---ß-', 10],
    ['ss', 's---ß-', 9],
    ['STRASSE', 'straße', 9, 'WON'],
  ],
  'the German ü written as ue': [gameOf('müsli', 'de'), ['MUESLI', 'müsli', 10, 'WON']],
  'ß and ü both written out': [gameOf('füße', 'de'), ['fuesse', 'füße', 10, 'WON']],
  'ue stands only for ü': [gameOf('muse', 'de'), ['muese', '----', 9]],
  'an e of the word’s own is needed': [
    gameOf('poet', 'de'),
    ['pöt', '----', 9],
    ['poet', 'poet', 9, 'WON'],
  ],
  'the Swedish ä is not ae': [gameOf('räka', 'sv'), ['raeka', '----', 9]],
  'the Turkish I': [gameOf('ılık', 'tr'), ['İ', '----', 9], ['I', 'ı-ı-', 9]],
  'the Greek sigma': [gameOf('σεισμός', 'el'), ['Σ', 'σ--σ--ς', 10], ['ο', 'σ--σ-ός', 10]],
  'the Hungarian á, and z past the 32nd key': [
    gameOf('száraz', 'hu'),
    ['a', '----a-', 10],
    ['z', '-z--az', 10],
  ],
  'the Romanian ș typed with a cedilla': [gameOf('școală', 'ro'), ['Ş', 'ș-----', 10]],
  'the Ukrainian apostrophe': [
    gameOf('мʼяч', 'uk'),
    ['я', '-ʼя-', 10],
    ["м'яч", 'мʼяч', 10, 'WON'],
  ],
  'a digraph that fills the board': [gameOf('ij', 'nl'), ['ij', 'ij', 10, 'WON']],
  'the Russian ё and й': [gameOf('ёжий', 'ru'), ['е', 'ё---', 10], ['и', 'ё-и-', 10]],
}

for (const [name, [start, ...rows]] of Object.entries(GAMES)) {
  t.test(name, async (t) => {
    let game = start
    for (const [text, board, left, status = 'IN_PROGRESS'] of rows) {
      game = play(game, text)
      t.same([boardOf(game), attemptsLeft(game), game.status], [board, left, status], text)
    }
  })
}

t.test('evil mode and the review judge a written-out ü as the game does', async (t) => {
  const german = languageOf('de')
  const words = ['müde', 'mude'].map((word) => candidateMaker(german)({ word }))
  t.same(words.map(answerTo({ kind: 'WORD', text: 'muede' }, german)), ['müde', MISS])
})

t.test('what is no guess is refused', async (t) => {
  const texts = ['', ' ', '7', '?!', '👍', '❤️', 'я', 'a\0', 'a\n', '\ud800', 'a'.repeat(101)]
  for (const text of texts) {
    t.throws(() => play(gameOf('cat'), text), { code: 'INVALID_GUESS' }, JSON.stringify(text))
  }
  t.equal(attemptsLeft(play(gameOf('cat'), 'a'.repeat(100))), 9)
})

t.test('a digraph is refused alike whether or not the word has it', async (t) => {
  for (const [code, text, ...words] of [
    ['nl', 'ĳ', 'vrij', 'kaas'],
    ['nl', 'ÍJ', 'vrij', 'kaas'],
    ['cs', 'Ch', 'chata', 'škola'],
    ['hu', 'dzs', 'dzsem', 'alma'],
    ['hr', 'lj', 'ljeto', 'more'],
    ['cy', 'll', 'llaw', 'cath'],
  ]) {
    for (const word of words) t.throws(() => play(gameOf(word, code), text), { reason: 'DIGRAPH' })
  }
  t.equal(attemptsLeft(play(gameOf('chat'), 'ch')), 9, 'English has none')
})

t.test('after the end', async (t) => {
  const [won, lost] = [play(gameOf('cat'), 'cat'), giveUp(gameOf('cat'))]
  for (const game of [won, lost]) {
    t.throws(() => play(game, 'z'), { code: 'GAME_OVER' })
    t.throws(() => takeHint(game, 'LETTER', () => 0), { code: 'GAME_OVER' })
  }
  t.throws(() => giveUp(won), { code: 'GAME_OVER' })
  t.equal(giveUp(lost), lost)
})

t.test('a replaced game is lost only if a move was made in it', async (t) => {
  const game = gameOf({ word: 'cat', paidClue: 'a pet' })
  t.equal(replace(game).status, 'ABANDONED')
  t.equal(replace(play(game, 'a')).status, 'LOST')
  t.equal(replace(takeHint(game, 'CLUE', () => 0)).status, 'LOST')
})

t.test('each hint costs one attempt, once', async (t) => {
  const clued = takeHint(gameOf({ word: 'llama', paidClue: 'it spits' }), 'CLUE', () => 0)
  t.same([clued.clue, attemptsLeft(clued)], ['it spits', 9])

  const both = takeHint(clued, 'LETTER', () => 0)
  t.same([boardOf(both), attemptsLeft(both)], ['--a-a', 8])
  t.same(both.guesses, [{ kind: 'HINT', text: 'a', isHit: true }])
  for (const kind of ['CLUE', 'LETTER'])
    t.equal(
      takeHint(both, kind, () => 0),
      both,
    )
  t.equal(play(both, 'a'), both, 'the hinted letter is a repeat')
})

t.test("an author's clue is free", async (t) => {
  const game = gameOf({ word: 'cat', clue: 'a pet' })
  t.equal(game.clue, 'a pet')
  t.equal(attemptsLeft(takeHint(game, 'CLUE', () => 0)), 10)
})

t.test('hints that are not to be had', async (t) => {
  const cat = { word: 'cat', paidClue: 'a pet' }
  for (const [game, kind, message] of [
    [gameOf(cat, 'en', { maxAttempts: 1 }), 'CLUE', /last attempt/],
    [play(gameOf(cat), 'c', 'a'), 'LETTER', /finish the word/],
    [gameOf('cat'), 'CLUE', /no clue/],
    [gameOf(cat, 'en', { mode: 'EVIL' }), 'LETTER', /Evil/],
    [gameOf({ word: 'cat', clue: 'a pet' }, 'en', { mode: 'EVIL' }), 'CLUE', /Evil/],
  ]) {
    t.throws(() => takeHint(game, kind, () => 0), { code: 'HINT_UNAVAILABLE', message })
  }
})
