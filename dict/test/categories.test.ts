import t from 'tap'
import { loadBuiltInList } from '../../api/words/catalogue.js'
import { entries } from './support.js'

const list = await loadBuiltInList()

t.test('there are at least 10 categories of at least 60 words', async (t) => {
  t.ok(list.categories.length >= 10)
  for (const category of list.categories) {
    const { length } = await list.matching({ category, difficulty: null })
    t.ok(length >= 60, `${category} has ${length}`)
  }
})

t.test('every category can be played at every difficulty', async (t) => {
  for (const category of list.categories) {
    for (const difficulty of ['EASY', 'MEDIUM', 'HARD'] as const) {
      const { length } = await list.matching({ category, difficulty })
      t.ok(length >= 10, `${category}, ${difficulty} has ${length}`)
    }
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
    const entry = entries.find((entry) => entry.word === word)
    t.match(entry?.categories?.get(category)?.definition, sense, `${word} in ${category}`)
  }
})
