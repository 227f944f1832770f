import type { Row } from './report.js'

export interface Settings {
  /** For databases and word files. It is removed at the end. */
  readonly folder: string
  readonly words?: string
  readonly profile?: string
  readonly quick: boolean
}

/** Measures one thing. It throws at a wrong answer, and may leave its servers running. */
export type Part = (settings: Settings) => Promise<Row[]>
