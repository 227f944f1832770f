/** A word as it stands in the text, before it is judged. */
export interface Item {
  /** From 1. */
  readonly line: number
  readonly text: string
  readonly clue?: string
  readonly category?: string
  /** A title or a comment, which is reported and not played. */
  readonly isHeading?: boolean
}

export function headingAt(line: number, text: string): Item {
  return { line, text, isHeading: true }
}
