// Installs and builds whatever is out of date. It is plain JavaScript, since it runs before anything is installed.
import { spawn } from 'node:child_process'
import { createHash } from 'node:crypto'
import { once } from 'node:events'
import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs'
import { rmSync, statSync, writeFileSync } from 'node:fs'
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
 * Runs an npm command unless it has already succeeded on these very inputs, and says if all is well.
 * @param {string} command
 * @param {string[]} inputs
 * @param {string} output the folder that it fills
 */
async function runIfChanged(command, inputs, output) {
  const hash = createHash('sha256')
  for (const file of inputs.flatMap(filesAt).sort()) hash.update(file).update(readFileSync(file))
  const fingerprint = hash.digest('hex')
  const stamp = join(output, '.made-from')
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === fingerprint) return true

  // npm tidies its own folder, but tsc would keep what it made of a source that has gone.
  rmSync(output === 'node_modules' ? stamp : output, { recursive: true, force: true })
  // Not on standard output, where `npm pack` gives the name of its file.
  console.error(`Updating ${output}…`)
  const child = spawn(`npm ${command}`, { shell: true, stdio: 'inherit' })
  await once(child, 'exit')
  if (child.exitCode === 0) writeFileSync(stamp, fingerprint)
  return child.exitCode === 0
}

/**
 * @param {string} part
 * @param {string[]} inputs
 */
function build(part, inputs, output = `dist/${part}`) {
  const tools = ['package.json', 'package-lock.json', 'tsconfig.json']
  return runIfChanged(`run build:${part} --silent`, [...inputs, ...tools], output)
}

// npm runs "prepare" as it installs or packs, with the packages in place, and for npx, maybe without.
const { npm_lifecycle_event: script, npm_command: npmCommand } = process.env
if (script !== 'prepare' || npmCommand === 'exec') {
  const install = 'install --no-save --include=dev --ignore-scripts --no-audit --no-fund'
  if (!(await runIfChanged(install, ['package-lock.json'], 'node_modules'))) process.exit(1)
}

const documents = ['schema.graphql', 'api', 'web']
  .flatMap(filesAt)
  .filter((file) => file.endsWith('.graphql'))
const typesFrom = [...documents, 'api/scripts/generate-types.ts']
if (!(await build('types', typesFrom, 'api/graphql/generated'))) process.exit(1)

// Each part names all the folders that it imports from.
const areBuilt = await Promise.all([
  build('web', ['web', ...typesFrom, 'api/rules', 'api/words/reading']),
  build('api', ['api', ...typesFrom]),
  build('dict', ['dict', 'api/rules', 'api/words', 'api/turns.ts']),
])
if (areBuilt.includes(false)) process.exit(1)
chmodSync('dist/api/cli/main.js', 0o755)
