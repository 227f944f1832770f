/** A long calculation that yields wherever its caller may pause it. */
export type Pausable<Result> = Generator<void, Result, void>

export function atOnce<Result>(calculation: Pausable<Result>): Result {
  for (;;) {
    const step = calculation.next()
    if (step.done) return step.value
  }
}

const ITEMS_BETWEEN_PAUSES = 2000

export function* visitEach<Item>(
  items: readonly Item[],
  visit: (item: Item) => void,
): Pausable<void> {
  for (let start = 0; start < items.length; start += ITEMS_BETWEEN_PAUSES) {
    items.slice(start, start + ITEMS_BETWEEN_PAUSES).forEach(visit)
    yield
  }
}

export function* filter<Item>(
  items: readonly Item[],
  isKept: (item: Item) => boolean,
): Pausable<Item[]> {
  const kept: Item[] = []
  yield* visitEach(items, (item) => {
    if (isKept(item)) kept.push(item)
  })
  return kept
}

export function* groupBy<Item>(
  items: readonly Item[],
  nameOf: (item: Item) => string,
): Pausable<Map<string, Item[]>> {
  const groups = new Map<string, Item[]>()
  yield* visitEach(items, (item) => {
    const name = nameOf(item)
    const group = groups.get(name)
    if (group) group.push(item)
    else groups.set(name, [item])
  })
  return groups
}
