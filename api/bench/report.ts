import { availableParallelism, cpus, machine, totalmem, type } from 'node:os'

export interface Target {
  readonly text: string
  readonly isMet: boolean
}

export interface Row {
  readonly work: string
  readonly figure: string
  readonly target?: Target
}

export const KB = 1000
export const MB = 1000 * KB

export function format(value: number, decimals = 0): string {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals }
  return value.toLocaleString('en', digits)
}

export function atLeast(limit: number, unit: string, value: number): Target {
  return { text: `at least ${limit}${unit}`, isMet: value >= limit }
}

export function atMost(limit: number, unit: string, value: number): Target {
  return { text: `at most ${limit}${unit}`, isMet: value <= limit }
}

export function toTable(rows: readonly Row[]): string {
  const cells = rows.map(({ work, figure, target }) =>
    target
      ? [work, figure, target.text, target.isMet ? 'met' : '**missed**']
      : [work, figure, '', ''],
  )
  return [['work', 'figure', 'target', 'result'], Array<string>(4).fill('---'), ...cells]
    .map((line) => `| ${line.join(' | ')} |`)
    .join('\n')
}

export function describeHardware(): string {
  const processor = `${availableParallelism()} cores of ${cpus()[0]?.model ?? 'an unknown processor'}`
  const memory = `${format(totalmem() / 2 ** 30)} GiB of memory`
  return `${processor}, ${memory}, ${type()} on ${machine()}, Node ${process.versions.node}.`
}
