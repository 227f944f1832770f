import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Argument, program } from 'commander'
import { browser } from './parts/browser.js'
import { chat } from './parts/chat.js'
import { classGrid } from './parts/class-grid.js'
import { climb } from './parts/climb.js'
import { costlyRequests } from './parts/costly-requests.js'
import { fanOut } from './parts/fan-out.js'
import { guesses } from './parts/guesses.js'
import { history } from './parts/history.js'
import { practice } from './parts/practice.js'
import { reconnect } from './parts/reconnect.js'
import { results } from './parts/results.js'
import { school } from './parts/school.js'
import { startUp } from './parts/start-up.js'
import { vote } from './parts/vote.js'
import { describeHardware, toTable, type Row } from './report.js'
import type { Part, Settings } from './settings.js'
import { stopServers } from './tools/server.js'

const PARTS: Record<string, Part> = {
  // First, while this process is small: on Linux a child's peak memory starts at its parent's size.
  'start-up': startUp,
  guesses,
  browser,
  'fan-out': fanOut,
  vote,
  chat,
  school,
  reconnect,
  history,
  practice,
  results,
  'class-grid': classGrid,
  'costly-requests': costlyRequests,
  climb,
}

program
  .name('npm run bench --')
  .description('Measures the built server beside its peers. Run nothing else meanwhile.')
  .addArgument(
    new Argument('[parts...]', 'the parts to run; default: all').choices(Object.keys(PARTS)),
  )
  .option('--words <file>', 'a large English word list; default: 370,000 generated words')
  .option('--profile <folder>', 'write a CPU profile of each Hangman server there')
  .option('--quick', 'only prove that each part runs; its figures do not count', false)
  .parse()

const folder = mkdtempSync(join(tmpdir(), 'hangman-bench-'))
process.on('exit', () => rmSync(folder, { recursive: true, force: true }))
process.on('SIGINT', () => process.exit(130))

const settings: Settings = { ...program.opts<Omit<Settings, 'folder'>>(), folder }
const rows: Row[] = []

for (const [name, part] of Object.entries(PARTS)) {
  if (program.args.length > 0 && !program.args.includes(name)) continue
  const startedAt = performance.now()
  process.stderr.write(`${name}: `)
  try {
    rows.push(...(await part(settings)))
    console.error(`${Math.round((performance.now() - startedAt) / 1000)} s`)
  } catch (error) {
    console.error(error)
    rows.push({ work: name, figure: 'failed: see the error above' })
    process.exitCode = 1
  }
  await stopServers()
}

console.log(`\n${toTable(rows)}\n\n${describeHardware()}`)
if (settings.quick) console.log('This was a quick trial: its figures do not count.')
