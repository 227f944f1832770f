import t from 'tap'
import { english as list } from '../support.js'

t.test('there are at least 10 categories of at least 60 words', async (t) => {
  t.ok(list.categories.length >= 10)
  for (const category of list.categories) {
    const { length } = await list.matching({ category, difficulty: null })
    t.ok(length >= 60, `${category} has ${length}`)
  }
})

t.test('countries and phrases come up only when asked for', async (t) => {
  for (const category of ['countries', 'phrases']) {
    t.ok(list.categories.includes(category))
    t.notOk(list.words.some(({ entry }) => entry.categories?.has(category)))
  }
})

t.test('a word is defined in the sense of its category', async (t) => {
  const cases = [
    ['tiger', 'animals', /cat|feline/],
    ['chicken', 'animals', /bird/],
    ['chicken', 'food', /meat/],
    ['cricket', 'animals', /insect/],
    ['cricket', 'sport', /game/],
    ['rock', 'music', /guitar|music/],
    ['rock', 'nature', /stone|mineral/],
  ] as const
  for (const [word, category, sense] of cases) {
    const entry = list.words.find((candidate) => candidate.word === word)?.entry
    t.match(entry?.categories?.get(category)?.definition, sense, `${word} in ${category}`)
  }
})
