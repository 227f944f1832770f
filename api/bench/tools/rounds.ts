import assert from 'node:assert/strict'

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other)
  const lower = sorted[Math.ceil(sorted.length / 2) - 1]
  const upper = sorted[Math.floor(sorted.length / 2)]
  assert(lower !== undefined && upper !== undefined, 'Nothing was measured')
  return (lower + upper) / 2
}

/** The median of each round's own ratio, so that a slow spell of the machine cancels out. */
export function medianRatio(ours: readonly number[], theirs: readonly number[]): number {
  return median(ours.map((value, round) => value / (theirs[round] ?? NaN)))
}

/** Gives each entrant one turn a round, with a different one going first each time. */
export async function interleave<Entrant, Result>(
  rounds: number,
  entrants: readonly Entrant[],
  measure: (entrant: Entrant) => Promise<Result>,
): Promise<(entrant: Entrant) => Result[]> {
  const results = new Map<Entrant, Result[]>(entrants.map((entrant) => [entrant, []]))
  for (let round = 0; round < rounds; round++) {
    const first = round % entrants.length
    for (const entrant of [...entrants.slice(first), ...entrants.slice(0, first)]) {
      results.get(entrant)?.push(await measure(entrant))
    }
  }
  return (entrant) => results.get(entrant) ?? []
}

export async function millisecondsFor(work: () => Promise<unknown>): Promise<number> {
  const startedAt = performance.now()
  await work()
  return performance.now() - startedAt
}
