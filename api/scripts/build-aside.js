// Builds the API and the web client aside and then moves them into dist, file by file, so that a
// server that runs from there keeps answering, and a build that fails changes nothing.
import { spawnSync } from 'node:child_process'
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { renameSync, rmSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'

const ASIDE = `dist/.building-${process.pid}`

// For a browser that has just been given the old page, and has yet to ask for its scripts.
const GRACE_MS = 1000

/**
 * @param {string} root
 * @returns {string[]}
 */
function filesIn(root) {
  return ['api', 'web']
    .filter((part) => existsSync(join(root, part)))
    .flatMap((part) =>
      readdirSync(join(root, part), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(part, name),
      ),
    )
    .filter((file) => statSync(join(root, file), { throwIfNoEntry: false })?.isFile())
}

/** @param {string} file */
function moveIn(file) {
  const [from, to] = [join(ASIDE, file), join('dist', file)]
  // An unchanged file keeps its date, and so its place in browsers' caches.
  if (existsSync(to) && readFileSync(to).equals(readFileSync(from))) return
  mkdirSync(dirname(to), { recursive: true })
  renameSync(from, to)
}

/**
 * A page comes after the scripts that it names, and the service worker after the page that it stores.
 * @param {string} file
 */
const turnOf = (file) => ['.html', 'service-worker.js'].findIndex((end) => file.endsWith(end))

async function replaceOldBuild() {
  const built = filesIn(ASIDE)
  const outdated = filesIn('dist').filter((file) => !built.includes(file))
  for (const file of built.toSorted((a, b) => turnOf(a) - turnOf(b))) moveIn(file)
  chmodSync('dist/api/cli/main.js', 0o755)

  if (outdated.length > 0) await sleep(GRACE_MS)
  for (const file of outdated) rmSync(join('dist', file), { force: true })
}

/** @param {string} command */
const succeeds = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0

// Ctrl-C ends the tool that is running, and this then tidies up.
process.on('SIGINT', () => undefined)
try {
  const isBuilt =
    succeeds(`npm run build:api -- --outDir ${ASIDE}`) &&
    succeeds(`npm run build:web -- --outDir ../${ASIDE}/web`)
  if (isBuilt) await replaceOldBuild()
  else process.exitCode = 1
} finally {
  rmSync(ASIDE, { recursive: true, force: true })
}
