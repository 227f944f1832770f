import { cellsOf, filledCells } from './csv.js'
import type { Item } from './item.js'
import { separatorOf } from './separator.js'

/** `and plum.`, at the end of a list that was typed as a sentence. */
function withoutSentenceEnd(word: string): string {
  return word.replace(/^(?:and|or|&) /, '').replace(/^([^.]*)\.$/, '$1')
}

/**
 * A list that is all on one line, where a separator means something else than in a table: three
 * or more parts are words, and `hello, world` is a phrase. Undefined for a word with its clue.
 */
export function readOneLine(text: string, line: number): Item[] | undefined {
  const separator = separatorOf([text])
  if (separator === ' - ' || separator === ' = ') return undefined

  for (const delimiter of ['\t', ';', ',']) {
    const cells = text.includes(delimiter) ? filledCells(cellsOf(text, delimiter)) : []
    const [first = '', ...rest] = cells
    if (cells.length === 2 && delimiter !== ',') return undefined
    if (cells.length < 3) continue

    const title = first.slice(0, first.indexOf(': ') + 1)
    const words = [
      first.slice(title.length),
      ...rest.slice(0, -1),
      withoutSentenceEnd(rest.at(-1) ?? ''),
    ]
    const items = words.map((word) => ({ line, text: word }))
    return title === '' ? items : [{ line, text: title, isHeading: true }, ...items]
  }
  const isPhrase = separator === ': ' || (/^[^",]*, [^"]*$/.test(text) && separator === ',')
  return isPhrase ? [{ line, text }] : undefined
}
