import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Test } from 'tap'
import { Client } from './client.js'
import { newFolder } from './folder.js'
import { until } from './until.js'

export const COMMAND = fileURLToPath(new URL('../../../dist/api/cli/main.js', import.meta.url))

// Neither the developer's own settings and data nor tap's loaders belong in the command under test.
const FOREIGN = /^(HANGMAN_|PORT$|NODE_OPTIONS|_?TAP|XDG_|NO_COLOR|FORCE_COLOR)/
export const CLEAN_ENV = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FOREIGN.test(name))),
  HOME: newFolder(),
}

/** Starts the built `hangman` command, and collects what it prints. */
export function spawnCommand(
  args: string[],
  env: object = {},
  nodeFlags: string[] = [],
  program = COMMAND,
) {
  // tap puts its loaders back into whatever is spawned. They are slow, and they handle signals.
  const command = ['-u', 'NODE_OPTIONS', process.execPath, ...nodeFlags, program, ...args]
  const child = spawn('env', command, { env: { ...CLEAN_ENV, ...env } })
  const printed = { stdout: '', stderr: '' }
  for (const name of ['stdout', 'stderr'] as const) {
    child[name].setEncoding('utf8').on('data', (text) => (printed[name] += text))
  }
  const ended = once(child, 'close').then(([code]) => ({ code, ...printed }))
  return { child, printed, ended }
}

/** Runs the command to its end. */
export function runCommand(args: string[], env: object = {}, input = '') {
  const { child, ended } = spawnCommand(args, env)
  child.stdin.on('error', () => undefined).end(input)
  return ended
}

export interface Setup {
  /** Word files by name, the default list first. `sv=djur.txt` gives the language too. */
  lists?: Record<string, string>
  database?: string
  flags?: string[]
  env?: object
  nodeFlags?: string[]
}

async function serve(args: string[], { env, nodeFlags }: Setup, program?: string) {
  const running = spawnCommand(['serve', ...args], env, nodeFlags, program)
  const { child, printed } = running
  await until(() => /^Data:/m.test(printed.stdout) || child.exitCode !== null)
  const port = /^Hangman: +http:\S+:(\d+)\//m.exec(printed.stdout)?.[1]
  if (!port) throw new Error(`The server stopped: ${(await running.ended).stderr}`)
  return { ...running, port }
}

/** Gives each as `--words` takes it. */
export function writeLists(lists: Record<string, string>, folder = newFolder()) {
  return Object.entries(lists).map(([source, text]) => {
    const [, language = '', name = ''] = /^(\w+=)?(.*)$/.exec(source) ?? []
    writeFileSync(join(folder, name), text)
    return language + join(folder, name)
  })
}

/** `hangman serve` in a process of its own, with a database and word files, until the test ends. */
export async function startServer(t: Test, setup: Setup = {}) {
  const folder = newFolder()
  const { lists = {}, database = join(folder, 'games.db'), flags = [] } = setup
  const words = writeLists(lists, folder).flatMap((source) => ['--words', source])
  const args = ['--database', database, ...flags, ...words]

  let running = await serve([...args, '--port', '0'], setup)
  const { port } = running
  const url = `http://127.0.0.1:${port}`
  const stop = (signal: NodeJS.Signals = 'SIGKILL') => (running.child.kill(signal), running.ended)
  t.teardown(() => stop())

  return {
    url,
    port,
    database,
    pid: () => running.child.pid,
    output: () => running.printed.stdout + running.printed.stderr,
    client: (token?: string) => new Client(url, token),
    stop,
    /** Again, on the same port and database. `program` is the command of another build. */
    async start(program?: string) {
      running = await serve([...args, '--port', port], setup, program)
    },
  }
}

export type Server = Awaited<ReturnType<typeof startServer>>
