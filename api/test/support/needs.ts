/** For `t.test`: skips where a program is missing, saying how to get it. In CI that is a failure. */
export function needs(isPresent: boolean, remedy: string) {
  if (!isPresent && process.env.CI === 'true') throw new Error(remedy)
  return { skip: !isPresent && remedy }
}
