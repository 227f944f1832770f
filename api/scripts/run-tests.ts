// Runs tap with the given arguments, and one PostgreSQL cluster for all its test files.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { hasPostgres, startCluster } from './postgres-cluster.js'

const cluster = hasPostgres ? await startCluster() : undefined
const tap = spawn('tap', process.argv.slice(2), {
  stdio: 'inherit',
  env: { ...process.env, HANGMAN_TEST_CLUSTER: cluster?.folder },
})
for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => tap.kill(signal))

await once(tap, 'exit')
await cluster?.remove()
process.exitCode = tap.exitCode ?? 1
