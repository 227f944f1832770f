/** Gives a whole number from 0 up to, but not including, its argument. */
export type Random = (below: number) => number

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)]
  if (item === undefined) throw new RangeError('Nothing to pick from')
  return item
}

/**
 * Picks at random among the entries whose word was met least often, and never the last one met
 * unless it is alone. So a short list comes in rounds, each in a new order. `met` is newest first.
 */
export function pickFresh<Item extends { word: string }>(
  entries: readonly Item[],
  met: readonly string[],
  random: Random,
): Item {
  const timesMet = new Map<string, number>()
  for (const word of met) timesMet.set(word, (timesMet.get(word) ?? 0) + 1)

  // Drawing again is quicker than filtering a large list, and at least every other draw is fresh.
  while (entries.length > 2 * timesMet.size) {
    const entry = pick(entries, random)
    if (!timesMet.has(entry.word)) return entry
  }

  const staleness = ({ word }: Item): number =>
    word === met[0] ? Infinity : (timesMet.get(word) ?? 0)
  const least = Math.min(...entries.map(staleness))
  const freshest = entries.filter((entry) => staleness(entry) === least)
  return pick(freshest, random)
}
