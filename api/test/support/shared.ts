import { t as root } from 'tap'

/** Something costly that is started at its first use, and serves every test file of the process. */
export function shared<Value>(start: () => Promise<Value>, stop: (value: Value) => unknown) {
  let started: Promise<Value> | undefined
  root.teardown(() => started?.then(stop))
  return () => (started ??= start())
}
