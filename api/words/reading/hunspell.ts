import type { Item } from './item.js'

const COUNT = /^\d+\s*(?:#.*)?$/
const FLAGGED_WORD = /^[^\s,;/]+\/\S/
// After the word come its affix flags (`/MS`) and its morphology (`po:noun`).
const END_OF_WORD = /(?<!\\)\/|\t| [a-z]{2}:/

/** The stems of a Hunspell `.dic`, which starts with their count. Undefined for any other text. */
export function readHunspell(lines: readonly string[]): Item[] | undefined {
  const countIndex = lines.findIndex((line) => line.trim() !== '')
  if (!COUNT.test(lines[countIndex]?.trim() ?? '')) return undefined
  if (!lines.some((line) => FLAGGED_WORD.test(line.trim()))) return undefined

  return lines.flatMap((line, index) => {
    if (index <= countIndex || line.trim() === '') return []
    const isHeading = /^[\t#/]/.test(line)
    const [stem = ''] = isHeading ? [line] : line.split(END_OF_WORD, 1)
    return { line: index + 1, text: stem.replaceAll('\\/', '/'), isHeading }
  })
}
