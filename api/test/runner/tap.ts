// What a worker's test files import as tap. `t` is the file's own subtest, and no longer the root,
// so what a file starts ends with that file.
import type { Test } from 'tap'

let current: Test

export const beginFile = (t: Test) => (current = t)

export * from 'tap'
export { current as default }
