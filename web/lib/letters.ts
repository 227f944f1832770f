import { slotsOf } from './board.js'
import type { PlayableGame } from './game.js'
import { count } from './wording.js'

type Alphabet = Pick<PlayableGame, 'keys' | 'wordList'>
type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'>

/** The letter that a key press types, or null for a shortcut or any other key. */
export function typedLetter(press: KeyPress, isApple: boolean): string | null {
  if (!/^\p{L}$/u.test(press.key) || press.metaKey) return null
  // Windows reports AltGr as Ctrl and Alt together; on a Mac, Option does its job.
  const isOption = isApple && press.altKey && !press.ctrlKey && !/[a-z]/i.test(press.key)
  if (isOption || press.getModifierState('AltGraph')) return press.key
  return press.ctrlKey || press.altKey ? null : press.key
}

const lower = (text: string, alphabet: Alphabet): string =>
  text.normalize('NFKC').toLocaleLowerCase(alphabet.wordList.language).normalize('NFC')

/** The key that a character counts as: in French, `É` is `e`. */
export function keyOf(character: string, alphabet: Alphabet): string | undefined {
  const wanted = lower(character, alphabet)
  return alphabet.keys.find((key) => key.letter === wanted || key.variants.includes(wanted))?.letter
}

const spellOut = (letter: string, alphabet: Alphabet): string =>
  alphabet.keys.find((key) => key.letter === letter)?.spelledOut ?? letter

const keysIn = (text: string, alphabet: Alphabet): string[] =>
  [...lower(text, alphabet)].flatMap((character) => keyOf(character, alphabet) ?? [])

/** For each letter of the board, the ways in which it could be spelt. */
function possibleSpellings(game: PlayableGame): string[][] {
  const untried = game.keys
    .map((key) => key.letter)
    .filter((letter) => !game.guesses.some((guess) => guess.text === letter))
  return slotsOf(game.board)
    .map((character) => (character === null ? untried : keysIn(character, game)))
    .filter((letters) => letters.length > 0)
    .map((letters) => letters.map((letter) => spellOut(letter, game)))
}

/** Why a whole-word guess is sure to waste an attempt, or null if it could be right or costs nothing. */
export function misfitOf(text: string, game: PlayableGame): string | null {
  const letters = keysIn(text, game)
  const spelling = letters.map((letter) => spellOut(letter, game)).join('')
  const isForeign = lower(text, game).match(/(?!\u02bc)\p{L}/gu)?.length !== letters.length
  const isRepeat = game.guesses.some((guess) => guess.text === letters.join(''))
  if (letters.length < 2 || isForeign || isRepeat) return null

  // One slot can take two characters (`ss` for `ß`), so follow every way of reading the guess.
  const slots = possibleSpellings(game)
  let reached = [0]
  for (const options of slots) {
    const next = reached.flatMap((at) =>
      options.filter((option) => spelling.startsWith(option, at)).map(({ length }) => at + length),
    )
    reached = [...new Set(next)]
  }
  if (reached.includes(spelling.length)) return null

  return letters.length === slots.length
    ? 'That does not fit the letters you have tried.'
    : `That has ${count(letters.length, 'letter')}, but the word has ${slots.length}.`
}
