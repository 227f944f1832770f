/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (below: number) => number

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)]
  if (item === undefined) throw new RangeError('Nothing to pick from')
  return item
}

/**
 * Picks at random among the entries whose word was not met lately or, when all were,
 * the one met longest ago. `met` is newest first.
 */
export function pickFresh<Item extends { word: string }>(
  entries: readonly Item[],
  met: readonly string[],
  random: Random,
): Item {
  const metWords = new Set(met)
  // Drawing again is quicker than filtering a large list, and at least every other draw is fresh.
  while (entries.length > 2 * metWords.size) {
    const entry = pick(entries, random)
    if (!metWords.has(entry.word)) return entry
  }

  const fresh = entries.filter((entry) => !metWords.has(entry.word))
  if (fresh.length > 0) return pick(fresh, random)
  return entries.reduce((oldest, entry) =>
    met.indexOf(entry.word) > met.indexOf(oldest.word) ? entry : oldest,
  )
}
