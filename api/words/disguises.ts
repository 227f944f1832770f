// The ways in which a rude word is typed to get past a filter.

/** Each letter, with the digits, signs and Cyrillic or Greek letters that pass for it. */
const LOOKALIKES = {
  a: '4@аα',
  b: '8',
  c: 'сϲ',
  e: '3е',
  g: '69',
  h: 'һн',
  i: '1!|іι',
  k: 'кκ',
  o: '0оο',
  p: 'рρ',
  s: '5$ѕ',
  t: '7+тτ',
  u: 'υ',
  y: 'у',
}

const LETTER_FOR = new Map(
  Object.entries(LOOKALIKES).flatMap(([letter, signs]) => [...signs].map((sign) => [sign, letter])),
)
const SIGN = `[${[...LETTER_FOR.keys()].join('')}]`

// At either end of a word only one sign counts, since `Sam80` is a name and a year.
const INSIDE = new RegExp(`(?<=[a-z])${SIGN}+(?=[a-z])`, 'giu')
const AT_START = new RegExp(`(?<!${SIGN}|\\d)${SIGN}(?=[a-z])`, 'giu')
const AT_END = new RegExp(`(?<=[a-z])(\\$\\$|${SIGN}(?!${SIGN}|\\d))`, 'giu')

// Three would catch people's initials.
const SPELLED_OUT = /(?<![\p{L}\d])[\p{L}\d](?:[\s._*-]{1,3}[\p{L}\d](?![\p{L}\d])){3,}/gu
const STRETCHED = /(\p{L})\1{2,}/giu

const asLetters = (signs: string): string =>
  [...signs.toLowerCase()].map((sign) => LETTER_FOR.get(sign) ?? sign).join('')

const UNDOINGS: ((text: string) => string)[] = [
  (text) => text.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' '),
  (text) => text.replace(SPELLED_OUT, (letters) => letters.replace(/[\s._*-]/g, '')),
  (text) => text.replace(/(?<=[a-z])[1|]+(?=[a-z])/gi, (signs) => 'l'.repeat(signs.length)),
  (text) => text.replace(INSIDE, asLetters),
  (text) => text.replace(AT_START, asLetters),
  (text) => text.replace(AT_END, asLetters),
  (text) => text.replace(STRETCHED, '$1'),
  (text) => text.replace(STRETCHED, '$1$1'),
]

/** A text as it looks, and with each mix of disguises undone. Most texts have just one reading. */
export function readingsOf(typed: string): string[] {
  const visible = typed.normalize('NFKC').replace(/[\p{Default_Ignorable_Code_Point}\p{M}]/gu, '')
  const readings = new Set([visible])
  for (const undo of UNDOINGS) for (const text of [...readings]) readings.add(undo(text))
  return [...readings]
}
