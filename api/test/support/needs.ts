import { spawnSync } from 'node:child_process'

/** For `t.test`: skips where a program is missing, saying how to get it. In CI that is a failure. */
export function needs(isPresent: boolean, remedy: string) {
  if (!isPresent && process.env.CI === 'true') throw new Error(remedy)
  return { skip: !isPresent && remedy }
}

export class MissingProgram extends Error {}

/** The same for all the rest of a test file. */
export function fileNeeds(isPresent: boolean, remedy: string) {
  if (needs(isPresent, remedy).skip) throw new MissingProgram(remedy)
}

export function needsPrograms(...programs: string[]) {
  const missing = programs.filter((program) => spawnSync(program, ['--version']).status !== 0)
  return needs(missing.length === 0, `Install ${missing.join(' and ')} to run this test`)
}
