import assert from 'node:assert/strict'
import { fork, type ChildProcess } from 'node:child_process'
import { randomUUID } from 'node:crypto'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { fileURLToPath } from 'node:url'
import { hasPostgres, POSTGRES_IS_MISSING, startCluster } from '../../scripts/postgres-cluster.js'
import type { Settings } from '../settings.js'
import { patiently } from './client.js'
import { millisecondsFor } from './timing.js'

export type Question = 'usage' | 'watch the event loop'

export interface Usage {
  /** Of the Node process alone. */
  readonly cpuMs: number
  readonly peakResidentBytes: number
  /** Since "watch the event loop". */
  readonly longestHoldMs: number
}

const PROBE = ['--import', new URL('probe.js', import.meta.url).href]
const stoppers: (() => Promise<void>)[] = []

export class Server {
  /** Of its GraphQL endpoint. */
  readonly url: string
  readonly #child: ChildProcess

  constructor(child: ChildProcess, origin: string) {
    this.#child = child
    this.url = `${origin}/graphql`
  }

  async probe(question: Question = 'usage'): Promise<Usage> {
    this.#child.send(question)
    return ((await once(this.#child, 'message', patiently())) as [Usage])[0]
  }

  /** How long the work took, and how much of that time the server spent on a core. */
  async cost(work: () => Promise<unknown>): Promise<{ ms: number; cpuMs: number }> {
    const before = await this.probe()
    const ms = await millisecondsFor(work)
    return { ms, cpuMs: (await this.probe()).cpuMs - before.cpuMs }
  }

  /** In milliseconds. Watching costs CPU, so do not combine this with `cost`. */
  async longestHold(work: () => Promise<unknown>): Promise<number> {
    await this.probe('watch the event loop')
    await work()
    return (await this.probe()).longestHoldMs
  }

  stop(): Promise<void> {
    return stop(this.#child)
  }
}

async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit')
}

/** The latest first, so that a database outlives its servers. */
export async function stopServers(): Promise<void> {
  for (const stopOne of stoppers.splice(0).reverse()) await stopOne()
}

async function printedOrigin({ stdout }: ChildProcess): Promise<string> {
  assert(stdout)
  for await (const line of createInterface({ input: stdout, ...patiently() })) {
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
  stoppers.push(() => stop(child))
  return new Server(child, await printedOrigin(child))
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

/** Hangman on each database that this machine has, by the database's name. */
export async function startOnEachDatabase(settings: Settings): Promise<Map<string, Server>> {
  const servers = new Map([['SQLite', await startHangman(settings)]])
  if (!hasPostgres) {
    console.error(POSTGRES_IS_MISSING)
    return servers
  }
  const cluster = await startCluster()
  stoppers.push(() => cluster.remove())
  const database = await cluster.newDatabase()
  return servers.set('PostgreSQL', await startHangman(settings, { database }))
}

export function startPeer(name: 'apollo' | 'broadcast'): Promise<Server> {
  const loader = ['--import', import.meta.resolve('tsx')]
  return start(`../peers/${name}.ts`, [], loader, { NODE_ENV: 'production' })
}
