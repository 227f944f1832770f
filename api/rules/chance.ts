/** Gives a whole number from 0 up to, but not including, `bound`. */
export type Random = (bound: number) => number

export function pick<Item>(items: readonly Item[], random: Random): Item {
  const item = items[random(items.length)]
  if (item === undefined) throw new RangeError('There is nothing to pick from')
  return item
}

/**
 * Picks at random among the entries whose word was not met, so a short list comes in rounds,
 * each in a new order. `met` is newest first, and holds no more than `memory` words.
 */
export function pickFresh<Item extends { word: string }>(
  entries: readonly Item[],
  met: readonly string[],
  memory: number,
  random: Random,
): Item {
  const timesMet = new Map<string, number>()
  for (const word of met) timesMet.set(word, (timesMet.get(word) ?? 0) + 1)

  // Drawing again is quicker than filtering a large list, and at least every other draw is fresh.
  while (entries.length > 2 * timesMet.size) {
    const entry = pick(entries, random)
    if (!timesMet.has(entry.word)) return entry
  }

  function staleness({ word }: Item): number {
    const times = timesMet.get(word) ?? 0
    if (times === 0) return 0
    // A full memory has lost the start of the rounds, so the word met longest ago goes first.
    if (met.length >= memory) return memory - met.indexOf(word)
    return word === met[0] ? Infinity : times
  }
  const least = Math.min(...entries.map(staleness))
  const freshest = entries.filter((entry) => staleness(entry) === least)
  return pick(freshest, random)
}
