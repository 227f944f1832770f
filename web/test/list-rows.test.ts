import t from 'tap'
import { readList } from '../../api/play/lists.js'
import { emptyDraft } from '../lists/authoring/draft.js'
import * as rows from '../lists/authoring/rows.js'

/** The form's rows without its page, on the server's real reader. */
function form(kept = []) {
  const draft = {
    ...emptyDraft({ authorId: null, language: 'en', maxAttempts: 6, picture: null }),
    kept,
  }
  let reading
  const sources = () => rows.sourcesOf(draft, reading)
  const all = () => rows.rowsOf(draft, sources())
  return {
    draft,
    all,
    read: async (text: string, columns = {}) => (reading = await readList(text, 'en', columns)),
    correct: (index: number, change: object) => rows.correct(draft, all()[index], change),
    putBack: (line) => rows.putBack(draft, sources(), line),
    shown: () =>
      all()
        .filter(({ isDropped }) => !isDropped)
        .map(({ word, clue }) => `${word}|${clue}`),
    strays: () => rows.straysOf(draft, sources(), all()).map(({ says }) => says.word),
  }
}

t.test('a correction follows its word as the text and its reading change', async (t) => {
  const { read, correct, shown, strays } = form()
  await read('becuase\ncat')
  correct(0, { word: 'because' })
  await read('owl\nbecuase - a reason\ncat - purrs')
  t.same(shown(), ['owl|', 'because|a reason', 'cat|purrs'])
  correct(2, { clue: 'hisses' })
  await read('becuase - a reason\ncat - purrs', { clue: 0 })
  t.same([shown(), strays()], [['because|', 'cat|hisses'], []])
})

t.test('a correction that loses its row is reported, unless it is no longer needed', async (t) => {
  const { read, correct, strays } = form()
  await read('becuase - a reason\ndog - barks')
  correct(0, { word: 'because' })
  correct(1, { isDropped: true })
  await read('becuase - a reason\ndog - barks', { separator: '' })
  t.same(strays(), ['becuase', 'dog'])
  await read('because - a reason')
  t.same(strays(), [])
})

t.test('a skipped line goes back in its place, and a skipped clue into its row', async (t) => {
  const { read, putBack, shown, all } = form()
  const long = 'ab '.repeat(110).trim()
  const { skipped } = await read(`cat - purrs\nx - a cross\nowl - ${long}\ncat - hisses`)
  t.same(
    skipped.map((line) => rows.isPutBack(line, all())),
    [false, false, false],
  )
  skipped.forEach(putBack)
  t.same(shown(), ['cat|purrs; hisses', 'x|a cross', `owl|${long}`])
  t.ok(skipped.every((line) => rows.isPutBack(line, all())))
})

t.test('a found clue yields to the text’s, and can be cleared', async (t) => {
  const { draft, read, correct, shown } = form()
  draft.foundClues.push(['cat', 'a pet'], ['owl', 'a bird'], ['hen', 'a fowl'])
  await read('cat - purrs\nowl\nhen')
  correct(2, { clue: '' })
  t.same(shown(), ['cat|purrs', 'owl|a bird', 'hen|'])
})

t.test('a row is offered as the mend of the word that it replaces', async (t) => {
  const kept = ['recieve', 'cat', 'Freind', 'paris'].map((word) => ({ id: word, word, clue: '' }))
  const { draft, read, correct, all } = form(kept)
  await read('friend\nzebra')
  correct(0, { word: 'receive' })
  correct(1, { word: 'dog' })
  correct(2, { isDropped: true })
  correct(3, { word: 'Paris' })
  t.same(
    [...rows.mendsOf(draft, all())].map(([key, { of, isSameWord }]) => [key, of.id, isSameWord]),
    [
      ['kept:recieve', 'recieve', true],
      ['kept:cat', 'cat', false],
      ['read:friend', 'Freind', true],
    ],
  )
})
