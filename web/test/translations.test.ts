// Needs no build. For one language: npx tsx web/test/translations.test.ts de
import tap from 'tap'
import { languagesToTest, loanwordsOf, textsOf } from './support/texts.js'
import { checkerFor } from './support/translations.js'

const english = textsOf('en')

for (const language of languagesToTest()) {
  tap.test(language, async (t) => {
    const texts = textsOf(language)
    const faultsOf = checkerFor(language, loanwordsOf(language))
    const faults = [...new Set([...english.keys(), ...texts.keys()])].flatMap((key) => {
      const [text, model] = [texts.get(key), english.get(key)]
      if (text === undefined) return `${key} is missing`
      if (model === undefined) return `${key} is unused: English has no such text`
      return faultsOf(key, text, model).map((fault) => `${key} ${fault}`)
    })
    for (const fault of faults) t.fail(fault, { diagnostic: false })
    t.equal(new Intl.Locale(texts.get('common.formats')).language, language, 'common.formats')
  })
}

tap.test('each kind of fault is found, and a good text passes', async (t) => {
  const WINS = '{count} win | {count} wins'
  const HELP = 'Open [link:the help] for {name} today.'
  const rows = [
    ['de', WINS, 'Ein Sieg | {count} Siege', []],
    ['de', WINS, '{count} Siege', ['needs 2 plural forms, for 1 | 0, 2, 3']],
    ['de', WINS, '{count} Sieg|{count} Siege', [/needs 2/, 'has a stray |']],
    ['fr', WINS, 'Une victoire | {count} victoires', ['loses {count}']],
    ['ru', WINS, '{count} победа | {count} победы | {count} побед', []],
    ['ru', WINS, '{count} победа | {count} побед', [/needs 3/]],
    ['de', 'Wins', 'Sieg | Siege', ['has plural forms, but no count']],
    ['de', HELP, 'Öffne [link:die Hilfe] für {Name}.', ['loses {name}', 'invents {Name}']],
    ['de', HELP, 'Öffne die Hilfe für {name}.', ['loses [link:']],
    ['de', HELP, 'Öffne [link:die Hilfe für {name}.', ['has a stray [']],
    ['de', HELP, 'Heute open [link:the help] für {name}.', [/English: "open the help"/]],
    ['de', 'Close', 'Close', [/left in English/]],
    ['de', 'System', 'System', []],
    ['de', 'Close', ' ', ['is empty']],
  ] as const
  for (const [language, model, text, faults] of rows) {
    const found = checkerFor(language, ['system'])('some.key', text, model)
    t.matchOnly(found, faults, text)
  }
  t.same(checkerFor('de', [])('common.header.menu', 'Inhaltsverzeichnis', 'Menu'), [
    'is over 6 characters',
  ])
})
