import { byWord, linesOf, listsIn } from './data.js'
import { clausesOf } from './gloss.js'
import { maskRelatives } from './relatives.js'
import { defaultSense, glossOf, sensesOf } from './wordnet.js'

export interface Meaning {
  definition: string
  clue: string
}

export interface Entry extends Meaning {
  word: string
  categories: Record<string, Meaning>
}

/** What a line of the data files says that its word means. */
function define(word: string, line: string): string {
  if (line.startsWith(`${word}:`)) return line.slice(word.length + 1).trim()

  const [key, clause = '1'] = line.split(' ')
  const sense = key === word ? defaultSense(word) : sensesOf(word).find((one) => one.key === key)
  const definition = sense && clausesOf(glossOf(sense))[Number(clause) - 1]
  if (!definition) throw new Error(`WordNet has no "${line}". Correct or remove it in dict/data.`)
  return definition
}

function meaningOf(word: string, line: string): Meaning {
  const definition = define(word, line)
  return { definition, clue: maskRelatives(word, definition) }
}

/** The built-in list: the committed words, joined with their definitions and categories. */
export function buildEntries(): Entry[] {
  const choices = byWord([...linesOf('senses.txt'), ...linesOf('definitions.txt')])
  const categories = [...listsIn('categories')].map(([name, lines]) => ({
    name,
    members: byWord(lines),
  }))

  return linesOf('words.txt')
    .sort()
    .map((word) => {
      const meaning = meaningOf(word, choices.get(word) ?? word)
      const entry: Entry = { word, ...meaning, categories: {} }
      for (const { name, members } of categories) {
        const line = members.get(word)
        if (line) entry.categories[name] = line === word ? meaning : meaningOf(word, line)
      }
      return entry
    })
}
