import { createGlobalState, useLocalStorage } from '@vueuse/core'

export type KeyOrder = 'alphabet' | 'keyboard'

/** How the keys are arranged in this browser. */
export const useKeyOrder = createGlobalState(() =>
  useLocalStorage<KeyOrder>('hangman.keyOrder', 'alphabet'),
)

/** More would be too narrow to tap on a phone. */
const LONGEST_ROW = 12

const QWERTY = 'qwertyuiop asdfghjklñ zxcvbnm'
const SWEDISH = 'qwertyuiopå asdfghjklöä zxcvbnm'
const CROATIAN = 'qwertzuiopšđ asdfghjklčćž yxcvbnm'

/** The letter rows of each language's usual keyboard. Its few stray letters go above, or at a row's end. */
const KEYBOARDS: Partial<Record<string, string>> = {
  be: 'йцукенгшўзх фывапролджэ ячсмітьбюё',
  bg: 'уеишщксдзц ьяаожгтнвмч юйъфхпрлб',
  bs: CROATIAN,
  cs: 'ščřž qwertzuiop asdfghjkl yxcvbnm',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm',
  de: 'qwertzuiopß asdfghjkl yxcvbnm',
  el: 'ερτυθιοπ ασδφγηξκλ ζχψωβνμ',
  eo: 'ŝĝertŭuiopĵĥ asdfghjkl zĉcvbnm',
  et: 'qwertyuiopüõ asdfghjklöä zxcvbnmšž',
  fi: SWEDISH,
  fr: 'azertyuiop qsdfghjklm wxcvbnæœ',
  hr: CROATIAN,
  hu: 'qwertzuiopőú asdfghjkléáű íyxcvbnmöüó',
  is: 'áéíóúýö qwertyuiopð asdfghjklæ zxcvbnmþ',
  mk: 'љњертѕуиопшѓ асдфгхјклчќж зџцвбнм',
  mt: 'qwertyuiopġħ asdfghjklċ żzxcvbnm',
  no: 'qwertyuiopå asdfghjkløæ zxcvbnm',
  ro: 'qwertyuiopăî asdfghjklșțâ zxcvbnm',
  ru: 'йцукенгшщзхъ фывапролджэ ячсмитьбю',
  sk: 'ščž qwertzuiopä asdfghjklô yxcvbnm',
  sl: CROATIAN,
  sq: 'qertzuiopç asdfghjklë yxcvbnm',
  sr: 'љњертзуиопшђ асдфгхјклчћж џцвбнм',
  sv: SWEDISH,
  tr: 'ertyuıopğü asdfghjklşi zcvbnmöç',
  uk: 'йцукенгшщзхї фівапролджє ґячсмитьбю',
}

function inRows(letters: readonly string[], fewestRows: number): string[][] {
  const count = Math.max(fewestRows, Math.ceil(letters.length / LONGEST_ROW))
  const startOf = (row: number): number => Math.ceil((row * letters.length) / count)
  return Array.from({ length: count }, (_, row) => letters.slice(startOf(row), startOf(row + 1)))
}

/** An alphabet as rows of keys. Letters that a keyboard lacks, such as the Polish `ą`, go above it. */
export function keyRows(letters: readonly string[], language: string, order: KeyOrder): string[][] {
  if (order !== 'keyboard') return inRows(letters, 3)
  const keyboard = KEYBOARDS[language] ?? QWERTY
  const lacking = letters.filter((letter) => !keyboard.includes(letter))
  const rows = keyboard.split(' ').map((row) => [...row].filter((key) => letters.includes(key)))
  return [...inRows(lacking, 0), ...rows]
}
