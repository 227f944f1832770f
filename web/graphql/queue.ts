export type Queue = (task: () => Promise<void>) => Promise<void>

/** Runs tasks one at a time, in the order given. One that fails does not stop the rest. */
export function createQueue(): Queue {
  let last: Promise<unknown> = Promise.resolve()
  return (task) => {
    const result = last.then(task)
    last = result.catch(() => undefined)
    return result
  }
}
