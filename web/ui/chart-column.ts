export interface Column {
  label: string
  count: number
  /** All of it in words, for a screen reader. */
  description: string
  /** A word that singles it out. */
  mark?: string
  isLost?: boolean
}
