// Errs towards masking: a stray blank costs a clue little, while a missed relative spoils the game.
import { halvesOf, isAffix, rootsOf } from './roots.js'

export const MASK = '___'

// These hide in unrelated words (the-me, for-tune, her-ring) and give nothing away.
const TOO_COMMON = new Set(
  'the and for that with are not has his her its who was any one can you she in on by'.split(' '),
)

function sharedStart(a: string, b: string): number {
  let length = 0
  while (length < a.length && a[length] === b[length]) length++
  return length
}

/** Catches the stems that change as they grow: describe and description, decide and decision. */
function startAlike(a: string, b: string): boolean {
  const shared = sharedStart(a, b)
  const shorter = Math.min(a.length, b.length)
  return shared >= 5 || (shared >= 4 && shared >= shorter - 2)
}

const partsOf = (word: string): string[] =>
  [word, ...halvesOf(word)].flatMap((part) => [...rootsOf(part)])

function relativeTest(word: string): (other: string) => boolean {
  const family = new Set(partsOf(word))
  const isKin = (root: string): boolean =>
    !TOO_COMMON.has(root) &&
    (family.has(root) ||
      (root.length >= 4 && !isAffix(root) && (word.startsWith(root) || word.endsWith(root))))
  const holdsRoot = (other: string): boolean =>
    [...family].some((root) => root.length >= 4 && (other.startsWith(root) || other.endsWith(root)))

  return (other) =>
    other.includes(word) ||
    (!TOO_COMMON.has(other) &&
      (startAlike(word, other) || holdsRoot(other) || partsOf(other).some(isKin)))
}

/** The text with the word, its inflections, its derivatives and its halves blanked out. */
export function maskRelatives(word: string, text: string): string {
  const isRelative = relativeTest(word)
  return text.replace(/[a-z]+/gi, (token) => (isRelative(token.toLowerCase()) ? MASK : token))
}
