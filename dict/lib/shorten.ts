const EXAMPLES = /[;:,]?\s*(?:e\.g\.,?\s*)?".*$/
const LEADING_LABEL = /^\([^)]*\)\s*/
const ASIDE = /\s*\([^()]*\)/g
const COMFORTABLE_LENGTH = 80

// Each of these opens a remark that the definition is complete without.
const TAIL = /,? (?:especially|usually|typically|often|such as|as in|but) /g
const SHORTEST_HEAD = 40
const UNFINISHED =
  /\b(?:a|an|and|are|as|by|for|in|is|of|or|that|the|to|which|who|with|but|not|more|most)$/

function withoutTail(text: string): string {
  const heads = [...text.matchAll(TAIL)].map(({ index }) => text.slice(0, index))
  return heads.find((head) => head.length >= SHORTEST_HEAD && !UNFINISHED.test(head)) ?? text
}

/** A gloss's first clause, without its examples, its subject label and, if it is long, its asides. */
export function shorten(gloss: string): string {
  const text = gloss.replace(EXAMPLES, '').replace(LEADING_LABEL, '').replaceAll('`', "'")
  const [clause = ''] = text.split(/;(?![^(]*\))/)
  const tidy = clause
    .replace(/\s+/g, ' ')
    .replace(/[ ,:]+$/, '')
    .trim()
  if (tidy.length <= COMFORTABLE_LENGTH) return tidy

  const plain = tidy.replace(ASIDE, '')
  return plain.length <= COMFORTABLE_LENGTH ? plain : withoutTail(plain)
}
