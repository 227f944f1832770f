import { DELIMITERS } from './csv.js'

// The first on a line, after a quoted word. The comma of `10,000` is none.
const SEPARATOR = /^(?:"[^"]*")?.*?([\t;|]|(?<!\d),|,(?!\d)| [-–—=] |: )/

// A word processor lengthens some dashes and leaves others, so all count as one.
const DASH = / [-–—] /

/** What a sentence would use. A phrase may have these, so they part a clue only if most lines do. */
function isPunctuation(line: string, match: RegExpExecArray): boolean {
  const [throughSeparator, separator = ''] = match
  if (separator === '\t' || line.startsWith('"')) return false
  return !DELIMITERS.includes(separator) || line[throughSeparator.length] === ' '
}

export function hasSeparator(line: string): boolean {
  return SEPARATOR.test(line)
}

/** `cat - a small pet`: only the first separator counts, and quotes mean nothing. */
export function splitOnce(text: string, separator: string): { text: string; clue?: string } {
  const at = separator === ' - ' ? text.search(DASH) : text.indexOf(separator)
  return at < 0 ? { text } : { text: text.slice(0, at), clue: text.slice(at + separator.length) }
}

/** What stands between the words and their clues in a list with no header, if anything does. */
export function separatorOf(lines: readonly string[]): string | undefined {
  const counts = new Map<string, number>()
  const certain = new Set<string>()
  for (const line of lines) {
    const match = SEPARATOR.exec(line)
    if (!match) continue
    const separator = line.includes('\t') ? '\t' : (match[1] ?? '').replace(DASH, ' - ')
    counts.set(separator, (counts.get(separator) ?? 0) + 1)
    if (separator === '\t' || !isPunctuation(line, match)) certain.add(separator)
  }

  const [commonest] = [...counts]
    .filter(([separator, count]) => certain.has(separator) || count * 2 > lines.length)
    .sort(([, a], [, b]) => b - a)
  return commonest?.[0]
}
