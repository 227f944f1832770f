// Installs and builds whatever is out of date. It is plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'

const NOT_BUILT = /(^|[\\/])(test|bench|generated|node_modules)([\\/]|$)/

/**
 * @param {string} path
 * @returns {string[]}
 */
function filesAt(path) {
  if (NOT_BUILT.test(path)) return []
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path).flatMap((name) => filesAt(join(path, name)))
}

/**
 * Runs an npm command unless it has already succeeded on these very inputs.
 * @param {string} command
 * @param {string[]} inputs
 * @param {string} output the folder that it fills
 */
function runIfChanged(command, inputs, output) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesAt).sort()) hash.update(file).update(readFileSync(file))
  const fingerprint = hash.digest('hex')
  const stamp = join(output, '.made-from')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return

  rmSync(stamp, { force: true })
  // Not on standard output, where `npm pack` gives the name of its file.
  console.error(`Updating ${output}…`)
  const { status } = spawnSync(`npm ${command}`, { shell: true, stdio: 'inherit' })
  if (status !== 0) process.exit(status ?? 1)
  writeFileSync(stamp, fingerprint)
}

// npm runs "prepare" as it installs or packs, with the packages in place, and for npx, maybe without.
const { npm_lifecycle_event: script, npm_command: npmCommand } = process.env
if (script !== 'prepare' || npmCommand === 'exec') {
  runIfChanged(
    'install --no-save --include=dev --ignore-scripts --no-audit --no-fund',
    ['package-lock.json'],
    'node_modules',
  )
}
runIfChanged(
  'run build --silent',
  ['api', 'web', 'dict', 'schema.graphql', 'package.json', 'package-lock.json', 'tsconfig.json'],
  'dist',
)
