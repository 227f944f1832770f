import type { Game } from './game.js'
import { count } from './wording.js'

type List = Game['wordList']
type KeyPress = Pick<KeyboardEvent, 'key' | 'ctrlKey' | 'altKey' | 'metaKey' | 'getModifierState'>

/** The letter that a key press types, or null for a shortcut or any other key. */
export function typedLetter(press: KeyPress, isApple: boolean): string | null {
  if (!/^\p{L}$/u.test(press.key) || press.metaKey) return null
  // Windows reports AltGr as Ctrl and Alt together; on a Mac, Option does its job.
  const isOption = isApple && press.altKey && !press.ctrlKey && !/[a-z]/i.test(press.key)
  if (isOption || press.getModifierState('AltGraph')) return press.key
  return press.ctrlKey || press.altKey ? null : press.key
}

const lower = (text: string, list: List): string =>
  text.normalize('NFKC').toLocaleLowerCase(list.language).normalize('NFC')

/** The key that a character counts as: in French, `É` is `e`. */
export function keyOf(character: string, list: List): string | undefined {
  const wanted = lower(character, list)
  return list.keys.find((key) => key.letter === wanted || key.variants.includes(wanted))?.letter
}

const spellOut = (letter: string, list: List): string =>
  list.keys.find((key) => key.letter === letter)?.spelledOut ?? letter

const keysIn = (text: string, list: List): string[] =>
  [...lower(text, list)].flatMap((character) => keyOf(character, list) ?? [])

/** For each letter of the board, the ways in which it could be spelt. */
function possibleSpellings({ slots, guesses, wordList }: Game): string[][] {
  const untried = wordList.keys
    .map((key) => key.letter)
    .filter((letter) => !guesses.some((guess) => guess.text === letter))
  return slots
    .map(({ character }) => (character === null ? untried : keysIn(character, wordList)))
    .filter((letters) => letters.length > 0)
    .map((letters) => letters.map((letter) => spellOut(letter, wordList)))
}

/** Why a whole-word guess is sure to waste an attempt, or null if it could be right or costs nothing. */
export function misfitOf(text: string, game: Game): string | null {
  const list = game.wordList
  const letters = keysIn(text, list)
  const spelling = letters.map((letter) => spellOut(letter, list)).join('')
  const isForeign = lower(text, list).match(/(?!\u02bc)\p{L}/gu)?.length !== letters.length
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
