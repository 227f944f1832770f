// It installs what the recipe names, so it needs the npm registry.
import { exec } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'
import t from 'tap'
import { CLEAN_ENV } from '../support/command.js'
import { newFolder } from '../support/folder.js'
import { startRecipes } from './support.js'

const { blocksUnder } = await startRecipes(t)

t.test('a typed client plays, and a field that it did not ask for is a type error', async (t) => {
  const cwd = newFolder()
  // npm's settings and cache are in the real home.
  const env = { ...CLEAN_ENV, HOME: process.env.HOME }
  const run = (script: string) =>
    promisify(exec)(`unset NODE_OPTIONS; set -e; ${script}`, { cwd, env })
  const [config, program, commands] = blocksUnder('A typed client')
  writeFileSync(join(cwd, 'codegen.yml'), config)
  writeFileSync(join(cwd, 'play.ts'), program)
  t.match((await run(commands)).stdout, /^-e---- 10$/m)

  writeFileSync(join(cwd, 'play.ts'), program.replace('game.board', 'game.word'))
  await t.rejects(run(/^npx tsc .*/m.exec(commands)[0]), { stdout: /'word' does not exist/ })
})
