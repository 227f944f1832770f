import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Test } from 'tap'

const COMMAND = fileURLToPath(new URL('../../../dist/api/cli/main.js', import.meta.url))

export interface Setup {
  /** Word files by name, the default list first. `sv=djur.txt` gives the language too. */
  lists?: Record<string, string>
  flags?: string[]
}

async function run(args: string[]) {
  // Neither the developer's own settings nor tap's loaders belong in the server under test.
  const env = Object.entries(process.env).filter(
    ([name]) => !/^(HANGMAN_|NODE_OPTIONS|_?TAP)/.test(name),
  )
  const child = spawn(process.execPath, [COMMAND, 'serve', ...args], {
    env: Object.fromEntries(env),
  })
  const exited = once(child, 'exit')
  let output = ''
  const port = await new Promise<string>((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (chunk) => {
        output += chunk
        const address = /http:\/\/(?:localhost|127\.0\.0\.1):(\d+)\//.exec(output)
        if (address) resolve(address[1] ?? '')
      })
    }
    void exited.then(() => reject(new Error(`The server stopped:\n${output}`)))
  })
  return { port, output: () => output, stop: () => (child.kill('SIGKILL'), exited) }
}

/** The built server, with a database and word files of its own, until the test ends. */
export async function startServer(t: Test, { lists = {}, flags = [] }: Setup = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'hangman-web-'))
  const args = ['--database', join(folder, 'games.db'), ...flags]
  for (const [spec, text] of Object.entries(lists)) {
    const [, language = '', name = ''] = /^(\w+=)?(.*)$/.exec(spec) ?? []
    await writeFile(join(folder, name), text)
    args.push('--words', language + join(folder, name))
  }

  let running = await run([...args, '--port', '0'])
  const { port } = running
  const url = `http://127.0.0.1:${port}`
  t.teardown(async () => {
    await running.stop()
    await rm(folder, { recursive: true })
  })

  return {
    url,
    port,
    output: () => running.output(),
    stop: () => running.stop(),
    async start() {
      running = await run([...args, '--port', port])
    },
    /** A request from outside the browser, as a bot would send it. */
    async ask(query: string, token?: string) {
      const response = await fetch(`${url}/graphql`, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
        },
        body: JSON.stringify({ query }),
      })
      return response.json()
    },
  }
}

export type Server = Awaited<ReturnType<typeof startServer>>
