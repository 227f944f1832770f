import type { FastifyBaseLogger } from 'fastify'

const QUIET_MS = 60_000
const WARN = 40

type LogMethod = (
  this: FastifyBaseLogger,
  line: unknown[],
  write: (...line: never[]) => void,
  level: number,
) => void

/** A hook for the logger. A fault that meets every request is logged once a minute, with a count. */
export function countRepeats(): LogMethod {
  const repeats = new Map<string, number>()

  return function (line, write, level) {
    const log = (...parts: unknown[]): void => write.apply(this, parts as never[])
    if (level < WARN) {
      log(...line)
      return
    }

    const { err } = Object(line[0]) as { err?: Error }
    const message = line.find((part) => typeof part === 'string')
    const key = `${message} ${err?.message}`
    const count = repeats.get(key)
    repeats.set(key, count === undefined ? 0 : count + 1)
    if (count !== undefined) return

    log(...line)
    setTimeout(() => {
      if (repeats.get(key)) log({ repeats: repeats.get(key), cause: err?.message }, message)
      repeats.delete(key)
    }, QUIET_MS).unref()
  }
}
