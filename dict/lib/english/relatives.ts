// Errs towards masking: a stray blank costs a clue little, while a missed relative spoils the game.
import { partsOf } from './roots.js'

export const MASK = '___'

// These hide in unrelated words (the-me, for-tune, her-ring) and give nothing away.
const TOO_COMMON = new Set(
  'the and for that with are not has his her its who was one can you she in on by able'.split(' '),
)

/** Catches the stems that change as they grow: describe and description, decide and decision. */
function startAlike(a: string, b: string): boolean {
  let shared = 0
  while (shared < a.length && a[shared] === b[shared]) shared++
  return shared >= 5 || (shared === 4 && Math.min(a.length, b.length) <= 6)
}

const isEndOf = (word: string, part: string): boolean =>
  word.startsWith(part) || word.endsWith(part)

function isRelative(word: string, family: string[], other: string): boolean {
  if (other.includes(word)) return true
  if (other.length < 2 || TOO_COMMON.has(other)) return false
  return (
    startAlike(word, other) ||
    (other.length >= 3 && isEndOf(word, other)) ||
    family.some((part) => part.length >= 4 && isEndOf(other, part)) ||
    partsOf(other).some(
      (part) => family.includes(part) || (part.length >= 4 && isEndOf(word, part)),
    )
  )
}

/** The text with the word, its inflections, its derivatives and its halves blanked out. */
export function maskRelatives(word: string, text: string): string {
  const family = partsOf(word).filter((part) => !TOO_COMMON.has(part))
  return text.replace(/[a-z]+/gi, (other) =>
    isRelative(word, family, other.toLowerCase()) ? MASK : other,
  )
}
