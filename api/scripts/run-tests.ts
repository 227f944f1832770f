// Hands the test files out to a few workers, and reports on each file as it ends.
import { type ChildProcess, fork } from 'node:child_process'
import { once } from 'node:events'
import { readdirSync, statSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'

/** What a worker answers to a file's name. `output` is TAP. */
interface Report {
  isOk: boolean
  passed: number
  failed: number
  skipped: number
  output: string
}

const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    long: { type: 'boolean', default: false },
    jobs: { type: 'string' },
    grep: { type: 'string' },
    verbose: { type: 'boolean', default: false },
  },
})

// More than the cores, since tests also wait, and the long ones most.
const jobs = Number(options.jobs ?? Math.min(availableParallelism() + (options.long ? 2 : 1), 6))

// These start first, so that none is left to run alone at the end.
const SLOWEST = /crashes|new-release|every-language|engines/

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(options.long ? '.long.ts' : '.test.ts'))
    .map((name) => join(path, name))
    .sort()
}

const paths = positionals.length > 0 ? positionals : ['api/test', 'web/test', 'dict/test']
const waiting = paths.flatMap(filesAt).sort((a, b) => +SLOWEST.test(b) - +SLOWEST.test(a))
if (waiting.length === 0) console.error(`There are no such tests in ${paths.join(', ')}.`)
const total = { passed: 0, failed: 0, skipped: 0 }
const failures = new Set<string>()

const UNEVENTFUL = /^ *(ok \d+(?!.* # SKIP (?!filter))|# Subtest|\d+\.\.\d+$|TAP version|$)/

function show(name: string, { isOk, passed, failed, skipped, output }: Report, ms: number): void {
  total.passed += passed
  total.failed += isOk ? 0 : Math.max(failed, 1)
  total.skipped += skipped
  if (!isOk) failures.add(name)
  console.log(`${isOk ? 'ok  ' : 'FAIL'} ${name} (${passed} passed, ${(ms / 1000).toFixed(1)} s)`)
  const lines = output.split('\n').filter((line) => options.verbose || !UNEVENTFUL.test(line))
  if (lines.length > 0) console.log(lines.join('\n'))
}

// tap takes a pattern for each level, and a file's own tests are on a worker's third.
const filter = options.grep ? { TAP_GREP: `.\n.\n${options.grep}` } : {}

function startWorker(): { worker: ChildProcess; ended: Promise<Report> } {
  const worker = fork(new URL('../test/runner/worker.ts', import.meta.url), {
    env: { ...process.env, ...filter },
  })
  const ended = once(worker, 'exit').then(([code, signal]) => {
    const output = `The worker ended with ${String(signal ?? code)}.`
    return { isOk: false, passed: 0, failed: 1, skipped: 0, output }
  })
  return { worker, ended }
}

/** tap and tsx send messages of their own. */
const nextReport = (worker: ChildProcess): Promise<Report> =>
  new Promise((resolve) => {
    worker.removeAllListeners('message').on('message', (message: object) => {
      if ('isOk' in message) resolve(message as Report)
    })
  })

/** Uses one worker until a file fails, since that may leave anything behind in its process. */
async function runUntilFailure(): Promise<void> {
  const { worker, ended } = startWorker()
  let file: string | undefined
  while ((file = waiting.shift())) {
    const start = performance.now()
    worker.send(file)
    const report = await Promise.race([nextReport(worker), ended])
    show(file, report, performance.now() - start)
    if (!report.isOk) break
  }
  if (worker.connected) worker.disconnect()
  const ending = await ended
  if (file === undefined && worker.exitCode !== 0) show('after the last file', ending, 0)
}

await Promise.all(
  Array.from({ length: jobs }, async () => {
    while (waiting.length > 0) await runUntilFailure()
  }),
)

for (const name of failures) console.log(`Failed: ${name}`)
const { passed, failed, skipped } = total
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ''}`)
process.exitCode = failed === 0 && passed + skipped > 0 ? 0 : 1
