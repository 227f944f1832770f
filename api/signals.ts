import { EventEmitter } from 'node:events'
import type { RefusalCode } from './rules/refusal.js'

export interface Operation {
  readonly transport: 'http' | 'websocket' | 'sse'
  readonly type: string
  /** The first at its top. Unlike the operation's name, it cannot be made up by a caller. */
  readonly field: string
  /** A subscription has no end to wait for. */
  readonly seconds?: number
}

/** What this process does, for whoever counts it. With no listener, a signal costs next to nothing. */
export const signals = new EventEmitter<{
  operation: [Operation]
  refusal: [RefusalCode]
  commit: [seconds: number]
}>()

/** Gives the function to call once the commit is done. */
export function timeCommit(): () => void {
  const startedAt = performance.now()
  return () => signals.emit('commit', (performance.now() - startedAt) / 1000)
}
