import type { BuiltEntry, BuiltSense } from '../../../api/words/built-in.js'
import { linesOf, listsIn } from '../data.js'
import { clausesOf } from './gloss.js'
import { maskRelatives } from './relatives.js'
import { defaultSense, glossOf, sensesOf } from './wordnet.js'

/** The word of a line that is `tiger`, `tiger%1:05:00::` or `tiger: our own wording`. */
export const wordOf = (line: string): string => line.replace(/[%:].*/, '')

const byWord = (lines: string[]): Map<string, string> =>
  new Map(lines.map((line) => [wordOf(line), line]))

/** What a line of the data files says that its word means. */
function define(word: string, line: string): string {
  if (line.startsWith(`${word}:`)) return line.slice(word.length + 1).trim()

  const [key, clause = '1'] = line.split(' ')
  const sense = key === word ? defaultSense(word) : sensesOf(word).find((one) => one.key === key)
  const definition = sense && clausesOf(glossOf(sense))[Number(clause) - 1]
  if (!definition) throw new Error(`WordNet has no "${line}". Correct or remove it in dict/en.`)
  return definition
}

function meaningOf(word: string, line: string): BuiltSense {
  const definition = define(word, line)
  const clue = maskRelatives(word, definition)
  return { definition, ...(clue !== definition && { clue }) }
}

/** The committed words, joined with their definitions and categories. */
export function englishEntries(): BuiltEntry[] {
  const choices = byWord([...linesOf('en/senses.txt'), ...linesOf('en/definitions.txt')])
  const categories = [...listsIn('en/categories')].map(([name, lines]) => ({
    name,
    members: byWord(lines),
  }))

  return linesOf('en/words.txt')
    .sort()
    .map((word) => {
      const senses = categories.flatMap(({ name, members }) => {
        const line = members.get(word)
        return line ? [[name, line === word ? null : meaningOf(word, line)] as const] : []
      })
      const meaning = meaningOf(word, choices.get(word) ?? word)
      return {
        word,
        ...meaning,
        ...(senses.length > 0 && { categories: Object.fromEntries(senses) }),
      }
    })
}
