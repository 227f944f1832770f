// Runs the test files that `api/scripts/run-tests.ts` names, one after another in this process.
import { on } from 'node:events'
import { register } from 'node:module'
import { Writable } from 'node:stream'
import { pathToFileURL } from 'node:url'
import fc from 'fast-check'
import root, { type Test } from 'tap'
import { MissingProgram } from '../support/needs.js'
import { beginFile } from './tap.js'

// Only so that a file that hangs is reported. `t.setTimeout` gives a file more.
const FILE_TIMEOUT_MS = 600_000
const EXIT_TIMEOUT_MS = 60_000

register('./hooks.js', import.meta.url)

// A run can be repeated, and another SEED makes the properties try other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 20261225) })

let output = ''
root.setTimeout(0)
root.pipe(new Writable({ write: (text, _, done) => ((output += text), done()) }))

async function run(parent: Test, file: string) {
  const before = { ...parent.counts }
  await parent.test(file, { timeout: FILE_TIMEOUT_MS }, async (t) => {
    beginFile(t)
    try {
      await import(pathToFileURL(file).href)
    } catch (error) {
      if (!(error instanceof MissingProgram)) throw error
      t.pass(file, { skip: error.message })
    }
  })
  const [passed, failed, skipped] = ['pass', 'fail', 'skip'].map(
    (kind) => parent.counts[kind] - before[kind],
  )
  if (process.connected)
    process.send({ isOk: parent.passing() && root.passing(), passed, failed, skipped, output })
  output = ''
}

// One test holds all the files, since tap ends a root that has a teardown as soon as it is idle.
root.test('files', async (t) => {
  for await (const [file] of on(process, 'message', { close: ['disconnect'] })) await run(t, file)
  setTimeout(() => {
    console.error(`A test left something running: ${process.getActiveResourcesInfo()}`)
    process.exit(1)
  }, EXIT_TIMEOUT_MS).unref()
})
root.end()

process.once('exit', () => {
  if (root.results?.ok) return
  if (/^ *not ok(?! \d+ - files)/m.test(output)) console.error(output)
  process.exitCode = 1
})
