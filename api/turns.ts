// The scheduler. Events, the fields of a large query and long calculations run a few milliseconds
// at a time, so that play goes on meanwhile.
import { Writable } from 'node:stream'

const SLICE_MS = 5
/** Writes cost the system less back to back than with our work between them. */
const WRITES_AT_ONCE = 50

/** Tells whether it goes on in promises after it has returned. */
type Piece = () => boolean

/** By whose work it is: a connection, a request or a calculation. */
const waiting = new Map<object, Piece[]>()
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
 * Lets one piece of work go on at a time, taking their owners in turn. The piece is `work`, or else
 * what the caller does next, which costs more to wait for. It has its turn until it awaits more than
 * promises. A connection gets none while its reader is behind.
 */
export function turnOf<Result = void>(
  owner: object,
  work?: () => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const piece: Piece = () => {
      try {
        const result = work?.()
        resolve(result as Result)
        return !work || result instanceof Promise
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)))
        return true
      }
    }
    const line = waiting.get(owner)
    if (line) line.push(piece)
    else {
      waiting.set(owner, [piece])
      enter(owner)
    }
  })
}

/** Runs a long calculation in turns with other work. It yields wherever it may be paused. */
export async function inSlices<Result>(
  calculation: Generator<void, Result, void>,
): Promise<Result> {
  for (;;) {
    await turnOf(calculation)
    do {
      const step = calculation.next()
      if (step.done) return step.value
    } while (!isLoopHeld())
  }
}

/** Drops the pieces that wait. Their promises never settle. */
export function dropTurnsOf(owner: object): void {
  if (waiting.delete(owner)) ready.delete(owner)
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

function runNextPiece(owner: object): boolean {
  const line = waiting.get(owner) ?? []
  const piece = line.shift()
  if (line.length > 0) ready.add(owner)
  else waiting.delete(owner)
  return piece?.() ?? false
}

function serveSoon(): void {
  isServing = true
  setImmediate(() => void serveSlice())
}

// A tick that a promise asks for comes once all promises have settled, so after the piece is done.
const pieceDone = (): Promise<void> => new Promise((resolve) => process.nextTick(resolve))

async function serveSlice(): Promise<void> {
  const corked: Writable[] = []
  const flush = (): void => corked.splice(0).forEach((connection) => connection.uncork())
  busySince = performance.now()
  await pieceDone()
  let leftInRound = ready.size
  for (const owner of ready) {
    ready.delete(owner)
    if (owner instanceof Writable) {
      if (owner.writableNeedDrain) {
        leftInRound--
        enterOnceDrained(owner)
        continue
      }
      if (corked.length === WRITES_AT_ONCE) flush()
      owner.cork()
      corked.push(owner)
    }
    // After each round, too, so that whoever has more to do can ask for another turn.
    if (runNextPiece(owner) || --leftInRound <= 0) {
      await pieceDone()
      leftInRound = ready.size
    }
    if (isLoopHeld()) break
  }
  flush()
  busySince = undefined
  isServing = false
  if (ready.size > 0) serveSoon()
}
