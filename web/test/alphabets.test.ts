import t from 'tap'
import { LANGUAGES, languageOf } from '../../api/rules/language.js'
import { startServer } from '../../api/test/support/command.js'
import { warningFor } from '../game/letters.js'
import { launchBrowser } from './support/browser.js'
import { boardIs, button, figure, guessesOf, guessWord, shows, type } from './support/game.js'
import { loadEnglish } from './support/texts.js'

loadEnglish()

const visit = await launchBrowser()
const server = await startServer(t, { lists: { 'nl=woorden.txt': 'ijsbeer' } })

await t.test('a digraph is not warned of as a wrong word, unless it would be one', async (t) => {
  const puzzleOf = (language: string, board: string) => {
    const { keys, digraphs } = languageOf(language)
    return { keys, digraphs, board, guesses: [], wordList: { language } }
  }
  for (const { code, digraphs } of LANGUAGES)
    for (const text of digraphs) t.equal(warningFor(text, puzzleOf(code, '-------')), null, text)
  t.match(warningFor('ij', puzzleOf('en', '-------')), 'That has 2 letters')
  t.match(warningFor('ij', puzzleOf('nl', 'e-')), 'does not fit')
})

await t.test('typing the Dutch ij costs nothing, and says how to guess it', async (t) => {
  const page = await visit(t, server.url)
  for (const [index, text] of ['ij', 'IJ', 'ĳ'].entries()) {
    await guessWord(page, text)
    await shows(page, '"ij" takes more than one key here')
    t.equal(await button(page, 'Guess anyway').count(), 0, text)
    await type(page, 'ijs'[index])
  }
  await boardIs(page, 'ijs----')
  t.equal(await guessesOf(page), 'ijs')
  t.equal(await figure(page, 'Attempts left'), 10)
})
