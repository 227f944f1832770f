// The scheduler. Events, the fields of a large query and long calculations run a few milliseconds
// at a time, so that play goes on meanwhile.
import { Writable } from 'node:stream'

const SLICE_MS = 5

/** By whose work it is: a connection, a request or a calculation. */
const waiting = new Map<object, (() => void)[]>()
/** Those who wait and can go on, in the order of their turns. */
const ready = new Set<object>()
let isServing = false
let busySince: number | undefined

/** Whether the event loop has been held for a slice. Outside a turn, that counts from the first asking. */
export function isLoopHeld(): boolean {
  if (busySince === undefined) {
    busySince = performance.now()
    setImmediate(() => (busySince = undefined))
  }
  return performance.now() - busySince > SLICE_MS
}

/**
 * Lets one piece of work go on at a time, taking their owners in turn. It has its turn until it
 * awaits more than promises. A connection gets none while its reader is behind.
 */
export function turnOf(owner: object): Promise<void> {
  return new Promise((resolve) => {
    const line = waiting.get(owner)
    if (line) line.push(resolve)
    else {
      waiting.set(owner, [resolve])
      enter(owner)
    }
  })
}

function enter(owner: object): void {
  ready.add(owner)
  if (!isServing) serveSoon()
}

function enterOnceDrained(connection: Writable): void {
  const listener = (): void => {
    connection.off('drain', listener).off('close', listener)
    enter(connection)
  }
  connection.on('drain', listener).on('close', listener)
}

function release(owner: object): void {
  const line = waiting.get(owner) ?? []
  line.shift()?.()
  if (line.length > 0) ready.add(owner)
  else waiting.delete(owner)
}

function serveSoon(): void {
  isServing = true
  setImmediate(() => void serveSlice())
}

// A tick that a promise asks for comes once all promises have settled, so after the piece is done.
const pieceDone = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve))

async function serveSlice(): Promise<void> {
  // Writes cost the system less back to back than with our work between them.
  const corked: Writable[] = []
  busySince = performance.now()
  await pieceDone()
  for (const owner of ready) {
    ready.delete(owner)
    if (owner instanceof Writable) {
      if (owner.writableNeedDrain) {
        enterOnceDrained(owner)
        continue
      }
      owner.cork()
      corked.push(owner)
    }
    release(owner)
    await pieceDone()
    if (isLoopHeld()) break
  }
  for (const connection of corked) connection.uncork()
  busySince = undefined
  isServing = false
  if (ready.size > 0) serveSoon()
}
