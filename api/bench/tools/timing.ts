import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'

/** The least of the values that this share of them do not exceed. */
export function percentile(values: readonly number[], share: number): number {
  const value = values.toSorted((one, other) => one - other)[Math.ceil(values.length * share) - 1]
  assert(value !== undefined, 'Nothing was measured')
  return value
}

export const median = (values: readonly number[]): number => percentile(values, 0.5)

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

// More at once would overflow the server's queue of connections.
const ARRIVALS_AT_ONCE = 100

/** Makes many of something, a batch at a time. */
export async function gather<Made>(
  count: number,
  make: (n: number) => Promise<Made>,
): Promise<Made[]> {
  const made: Made[] = []
  while (made.length < count) {
    const length = Math.min(count - made.length, ARRIVALS_AT_ONCE)
    made.push(...(await Promise.all(Array.from({ length }, (_, n) => make(made.length + n)))))
  }
  return made
}

/** Starts each actor at even steps over a span. None waits for another, as no person would. */
export function spreadOver<Actor, Result>(
  ms: number,
  actors: readonly Actor[],
  act: (actor: Actor, n: number) => Promise<Result>,
): Promise<Result[]> {
  return Promise.all(
    actors.map((actor, n) => sleep((n * ms) / actors.length).then(() => act(actor, n))),
  )
}
