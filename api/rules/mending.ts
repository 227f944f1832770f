// Which words of an edited list are its old ones. The edit page loads this too, so it imports nothing.

interface Written {
  readonly word: string
  readonly clue?: string | null
}

/** A word that a list has or had, under the id that its results have. */
interface Known extends Written {
  readonly id: string
}

/** `id` names the word that it mends. Null is no mend, and without one the spelling decides. */
interface Claim extends Written {
  readonly id?: string | null
}

// Where more words than this go at once, the list is being replaced and not proofread.
const MOST_MENDS = 50
// Below this, one letter more or other makes another word too often: `cat`, `car`, `cart`.
const SHORT_WORD = 5
const LONG_WORD = 8

const plain = (word: string): string =>
  word
    .normalize('NFD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')

/** A slip is a letter added, left out or changed, or two letters swapped. */
export function isWithinSlips(a: string, b: string, slips: number): boolean {
  if (a === b) return true
  if (slips === 0 || Math.abs(a.length - b.length) > slips) return false
  let at = 0
  while (a[at] === b[at]) at++
  const past = (inA: number, inB: number): boolean =>
    isWithinSlips(a.slice(at + inA), b.slice(at + inB), slips - 1)
  const isSwap = a[at] === b[at + 1] && a[at + 1] === b[at]
  return past(1, 1) || past(1, 0) || past(0, 1) || (isSwap && past(2, 2))
}

function areAlike(a: Written, b: Written): boolean {
  if (a.word === b.word) return true
  if (a.clue && b.clue && a.clue !== b.clue) return false
  const length = Math.max(a.word.length, b.word.length)
  if (!isWithinSlips(a.word, b.word, length < LONG_WORD ? 1 : 2)) return false
  const hasLettersOf = (one: string, other: string): boolean =>
    [...other].every((letter) => one.includes(letter))
  return length >= SHORT_WORD || (hasLettersOf(a.word, b.word) && hasLettersOf(b.word, a.word))
}

/** For each added word, the word among those gone that it seems to mend. None is mended twice. */
export function findMends<Gone extends Written>(
  gone: readonly Gone[],
  added: readonly Written[],
): (Gone | undefined)[] {
  if (gone.length > MOST_MENDS) return added.map(() => undefined)
  const left = new Set(gone.map((old) => ({ old, word: plain(old.word), clue: old.clue })))
  return added.map(({ word, clue }) => {
    const written = { word: plain(word), clue }
    const found = [...left].find((each) => areAlike(each, written))
    if (found) left.delete(found)
    return found?.old
  })
}

/** The id of each word after an edit. `played` also has words that earlier edits dropped. */
export function identify(
  before: readonly Known[],
  played: readonly Known[],
  after: readonly Claim[],
): string[] {
  const known = new Map([...played, ...before].map((each) => [each.id, each]))
  const byWord = new Map([...played, ...before].map(({ id, word }) => [word, id]))
  const ids = new Map<Claim, string>()
  const taken = new Set<string>()
  function give(claim: Claim, id: string | null | undefined): void {
    if (!id || ids.has(claim) || taken.has(id)) return
    ids.set(claim, id)
    taken.add(id)
  }

  for (const claim of after) if (claim.id && known.has(claim.id)) give(claim, claim.id)
  for (const claim of after) give(claim, byWord.get(claim.word))

  const undecided = after.filter((claim) => !ids.has(claim) && claim.id === undefined)
  const gone = before.filter(({ id }) => !taken.has(id))
  const mended = findMends(gone, undecided)
  undecided.forEach((claim, index) => give(claim, mended[index]?.id))

  // A new word is its own id, unless a word that was mended away from it still has that.
  return after.map((claim) => {
    let id = claim.word
    for (let nth = 2; known.has(id) || taken.has(id); nth++) id = `${claim.word}#${nth}`
    give(claim, id)
    return ids.get(claim) ?? id
  })
}
