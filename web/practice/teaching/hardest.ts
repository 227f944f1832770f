export const MOST_HARDEST = 20

/** What a new list starts from. It travels in the history's state, so that no address holds a word. */
export interface Hardest {
  language: string
  /** Hardest first. */
  words: { word: string; clue: string }[]
  /** Where its author can read the clues. */
  listId?: string
}
