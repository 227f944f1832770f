function spaced(text: string): string {
  return ` ${text.normalize('NFC').toLowerCase()} `.replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
}

/** Whether a clue gives its word away: `cat` is in `Cats purr`, but not in `to catch`. */
export function clueHoldsWord(word: string, clue: string): boolean {
  const [sought, text] = [spaced(word).trim(), spaced(clue)]
  if (sought === '') return false
  // A longer word also shows in its compounds and its other forms.
  if (sought.length >= 5) return text.includes(sought)
  return text.includes(` ${sought} `) || text.includes(` ${sought}s `)
}
