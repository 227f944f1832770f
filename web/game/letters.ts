import { t } from '../locales/i18n.js'
import { slotsOf } from '../ui/board.js'
import type { Puzzle } from './game.js'

type Language = Pick<Puzzle, 'keys' | 'wordList'>

const lower = (text: string, alphabet: Language): string =>
  text.normalize('NFKC').toLocaleLowerCase(alphabet.wordList.language).normalize('NFC')

/** The key that a character counts as: in French, `É` is `e`. */
export function keyOf(character: string, alphabet: Language): string | undefined {
  const wanted = lower(character, alphabet)
  return alphabet.keys.find((key) => key.letter === wanted || key.variants.includes(wanted))?.letter
}

const spellOut = (letter: string, alphabet: Language): string =>
  alphabet.keys.find((key) => key.letter === letter)?.spelledOut ?? letter

const keysIn = (text: string, alphabet: Language): string[] =>
  [...lower(text, alphabet)].flatMap((character) => keyOf(character, alphabet) ?? [])

/** For each letter of the board, the ways in which it could be spelt. */
function possibleSpellings(game: Puzzle): string[][] {
  const untried = game.keys
    .map((key) => key.letter)
    .filter((letter) => !game.guesses.some((guess) => guess.text === letter))
  const waysToType = (letter: string): string[] => [
    spellOut(letter, game),
    ...(game.keys.find((key) => key.letter === letter)?.variantsSpelledOut ?? []),
  ]
  return slotsOf(game.board)
    .map((character) => (character === null ? untried : keysIn(character, game)))
    .filter((letters) => letters.length > 0)
    .map((letters) => letters.flatMap(waysToType))
}

/** Why a whole-word guess is sure to waste an attempt, or null if it could be right or costs nothing. */
export function warningFor(text: string, game: Puzzle): string | null {
  const letters = keysIn(text, game)
  const spelling = letters.map((letter) => spellOut(letter, game)).join('')
  const isForeign = lower(text, game).match(/(?!\u02bc)\p{L}/gu)?.length !== letters.length
  const isRepeat = game.guesses.some((guess) => guess.text === letters.join(''))
  const slots = possibleSpellings(game)
  // The server refuses a digraph and says how to guess it, unless it would fill the board.
  const isDigraph = game.digraphs.includes(letters.join('')) && letters.length !== slots.length
  if (letters.length < 2 || isForeign || isRepeat || isDigraph) return null

  // One slot can take two characters (`ss` for `ß`), so follow every way of reading the guess.
  let reached = [0]
  for (const options of slots) {
    const next = reached.flatMap((at) =>
      options.filter((option) => spelling.startsWith(option, at)).map(({ length }) => at + length),
    )
    reached = [...new Set(next)]
  }
  if (reached.includes(spelling.length)) return null

  return letters.length === slots.length
    ? t('game.word.doesNotFit')
    : t('game.word.wrongLength', { count: letters.length, length: slots.length })
}
