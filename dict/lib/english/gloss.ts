const EXAMPLES = /[;:,]?\s*(?:e\.g\.,?\s*)?".*$/
const LEADING_LABEL = /^\([^)]*\)\s*/
const USAGE_NOTE = /\s*\('[^()]*\)/g
const ASIDE = /\s*\([^()]*\)/g
const COMFORTABLE_LENGTH = 80

// Each of these opens a remark that the definition is complete without.
const TAIL = /,? (?:especially|usually|typically|often|such as|as in) /g
const SHORTEST_HEAD = 40
const UNFINISHED =
  /\b(?:a|an|and|are|as|by|for|in|is|of|or|that|the|to|which|who|with|but|not|more|most|having|and\/or|used|made)$|,$/

function withoutTail(text: string): string {
  const heads = [...text.matchAll(TAIL)].map(({ index }) => text.slice(0, index))
  return heads.find((head) => head.length >= SHORTEST_HEAD && !UNFINISHED.test(head)) ?? text
}

function shorten(clause: string): string {
  const tidy = clause
    .trim()
    .replace(LEADING_LABEL, '')
    .replace(USAGE_NOTE, '')
    .replace(/\s+/g, ' ')
    .replace(/[ ,:]+$/, '')
  if (tidy.length <= COMFORTABLE_LENGTH) return tidy

  const plain = tidy.replace(ASIDE, '')
  return plain.length <= COMFORTABLE_LENGTH ? plain : withoutTail(plain)
}

/** The parts of a gloss between semicolons, each without examples, labels and long asides. */
export function clausesOf(gloss: string): string[] {
  const text = gloss.replace(EXAMPLES, '').replaceAll('`', "'")
  return text.split(/;(?![^(]*\))/).map(shorten)
}
