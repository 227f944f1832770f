/** What is known of a word in one of its senses. */
export interface Sense {
  /** Shown when the game ends. */
  readonly definition?: string
  /** The definition with the word masked, for the price of an attempt. */
  readonly paidClue?: string
}

/** A playable word of a list. */
export interface Entry extends Sense {
  /** Normalised, with every letter in the list's language. */
  readonly word: string
  /** As its author wrote it (`Paris`), if that is not `word`. */
  readonly spelling?: string
  /** Written by the list's author. It is free, and shows from the start. */
  readonly clue?: string
  /** The categories that the word is in, with the sense that it has there. */
  readonly categories?: ReadonlyMap<string, Sense>
}

/** A word of a shared list. */
export interface SharedEntry extends Pick<Entry, 'word' | 'spelling' | 'clue'> {
  /** Unique in its list, and the same however the word is mended. It is as secret as the word. */
  readonly id: string
}
