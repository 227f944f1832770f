import assert from 'node:assert/strict'
import { randomInt } from 'node:crypto'
import fc from 'fast-check'
import t from 'tap'
import { nextWord } from '../../rules/climb.js'
import { candidateMaker } from '../../rules/solver/candidates.js'
import { wordOf } from '../support/lists.js'
import { candidatesOf, ENGLISH, holds, wordList } from './support.js'

const EVEN = { bend: 1, evilLength: 7 }

function climb(ranked, height: number, met: string[] = []) {
  const dealt = []
  while (dealt.length < height) {
    const wordsBelow = dealt.map(({ entry }) => entry.word)
    dealt.push(nextWord(ranked, EVEN, { wordsBelow, met }, randomInt))
  }
  return dealt
}

// A hundred to a tenth, of 5 to 12 letters. Every third has a category.
const entries = Array.from({ length: 1000 }, (_, rank) => ({
  word: wordOf(1000 + rank) + 'z'.repeat(rank % 8),
  ...(rank % 3 === 0 && { categories: new Map([['food', {}]]) }),
}))
const ranked = entries.map(candidateMaker(ENGLISH))

t.test('the words rise to the hardest tenth at the 14th, and every fifth is evil', async (t) => {
  const dealt = climb(ranked, 20)
  t.equal(
    dealt
      .map(({ entry, isEvil }) => (isEvil ? 'E' : Math.floor(entries.indexOf(entry) / 100)))
      .join(''),
    '0012E3455E7789E9999E',
  )
  t.same(
    dealt.map(({ category }) => category),
    ['food', 'food', 'food', ...Array(17).fill(null)],
  )
  t.match(dealt[4].entry.word, /^.{9,10}$/)
  for (const index of [9, 14, 19]) t.match(dealt[index].entry.word, /^.{7,8}$/)
})

t.test('the words of earlier climbs wait their turn', async (t) => {
  const met = entries.slice(1, 100).map(({ word }) => word)
  t.equal(climb(ranked, 1, met)[0].entry, entries[0])
})

holds(
  'any list can be climbed to its last word, with none twice',
  fc.property(wordList, (words) => {
    const dealt = climb(candidatesOf(words), words.length).map(({ entry }) => entry.word)
    assert.deepEqual(dealt.toSorted(), words.toSorted())
  }),
)
