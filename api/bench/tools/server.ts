import assert from 'node:assert/strict'
import { fork, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import type { Settings } from '../settings.js'
import { PATIENCE_MS } from './client.js'

export type Question = 'usage' | 'collect garbage' | 'watch the event loop'

export interface Usage {
  readonly cpuMicroseconds: number
  readonly residentBytes: number
  readonly peakResidentBytes: number
  readonly heapBytes: number
  /** Since "watch the event loop". */
  readonly longestStallMs: number
}

export interface Server {
  /** Of its GraphQL endpoint. */
  readonly url: string
  probe(question?: Question): Promise<Usage>
  stop(): Promise<void>
}

const PROBE = ['--expose-gc', '--import', new URL('probe.js', import.meta.url).href]
const running = new Set<ChildProcess>()

async function stop(child: ChildProcess): Promise<void> {
  if (running.has(child) && child.kill()) await once(child, 'exit')
}

export async function stopServers(): Promise<void> {
  await Promise.all([...running].map(stop))
}

async function printedOrigin({ stdout }: ChildProcess): Promise<string> {
  assert(stdout)
  for await (const line of createInterface({
    input: stdout,
    signal: AbortSignal.timeout(PATIENCE_MS),
  })) {
    const origin = /http:\/\/[^/\s]+/.exec(line)?.[0]
    if (origin) return origin
  }
  throw new Error('The server did not start')
}

/** The environment is only what is given, so that no setting of the developer's counts. */
async function start(
  path: string,
  args: string[],
  nodeFlags: string[],
  env: NodeJS.ProcessEnv,
): Promise<Server> {
  const child = fork(fileURLToPath(new URL(path, import.meta.url)), args, {
    execArgv: [...PROBE, ...nodeFlags],
    env,
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  })
  running.add(child.once('exit', () => running.delete(child)))
  return {
    url: `${await printedOrigin(child)}/graphql`,
    stop: () => stop(child),
    async probe(question = 'usage') {
      child.send(question)
      const signal = AbortSignal.timeout(PATIENCE_MS)
      return ((await once(child, 'message', { signal })) as [Usage])[0]
    },
  }
}

/** The built command with its defaults, except that the rate limit is off. */
export function startHangman(
  { folder, profile }: Settings,
  {
    database = join(folder, `${randomUUID()}.db`),
    words,
  }: { database?: string; words?: string } = {},
): Promise<Server> {
  const args = ['serve', '--port', '0', '--rate-limit', '0', '--database', database]
  if (words) args.push('--words', words)
  const nodeFlags = profile ? ['--cpu-prof', '--cpu-prof-dir', profile] : []
  return start('../../../dist/api/cli/main.js', args, nodeFlags, {})
}

export function startPeer(name: 'apollo' | 'mercurius' | 'plain'): Promise<Server> {
  const loader = ['--import', import.meta.resolve('tsx')]
  return start(`../peers/${name}.ts`, [], loader, { NODE_ENV: 'production' })
}
