// The standard that every built-in list meets. The folder english/ has more for the English one.
import { loadModule } from 'hunspell-asm'
import t from 'tap'
import { languageOf } from '../../api/rules/language.js'
import { foreignLetterIn, lettersOf } from '../../api/rules/letters.js'
import { readObscenities } from '../../api/words/built-in.js'
import { hasObscenity } from '../../api/words/obscenity.js'
import { languageCodes, linesIfAny } from '../lib/data.js'
import { parseLine } from '../lib/dictionary.js'
import { english, lists, meaningsOf, partsOf, repeatsIn, wordsIn } from './support.js'

const LONGEST_DEFINITION = 90
const hunspell = await loadModule()

async function spellerOf(code: string) {
  const { aff, dic } = (await import(`dictionary-${code}`)).default
  const mounted = [hunspell.mountBuffer(aff), hunspell.mountBuffer(dic)]
  return hunspell.create(...mounted)
}

const withoutAccents = (text: string) =>
  text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('ß', 'ss')

/** Whether the clue holds the word, a half of it, or a word that starts as it does. */
function givesAway(word: string, clue: string) {
  const parts = wordsIn(withoutAccents(word))
  const telling = parts.length === 1 ? parts : parts.filter(({ length }) => length >= 4)
  return telling.some((part) =>
    wordsIn(withoutAccents(clue)).some(
      (other) =>
        (part.length >= 4 ? other.includes(part) : other.startsWith(part) && other.length <= 5) ||
        (other.length >= 4 && (part.startsWith(other) || part.endsWith(other))) ||
        (part.length >= 5 && other.startsWith(part.slice(0, 5))),
    ),
  )
}

t.test('a giveaway is found', async (t) => {
  t.ok(givesAway('bär', 'viele Bären'))
  t.ok(givesAway('haustür', 'führt ins Haus'))
  t.ok(givesAway('panadero', 'trabaja en la panadería'))
  t.ok(givesAway('break the ice', 'a breakthrough'))
  t.notOk(givesAway('break the ice', 'to start the talking'))
})

t.test('a line in the wrong form is named', async (t) => {
  for (const line of ['Bär | 4 | Tier', 'Bär | Tier', 'Bär | 1 | Tier | groß']) {
    t.throws(() => parseLine(line, null, languageOf('de')), { message: `dict/de, "${line}"` })
  }
})

t.same(
  lists.map(({ label }) => label.language),
  languageCodes(),
  'every folder is built',
)

for (const list of lists) {
  const language = languageOf(list.label.language)
  const parts = partsOf(list)
  const entries = parts.flatMap(({ words }) => words.map(({ entry }) => entry))
  const meanings = parts.flatMap(meaningsOf)

  t.test(language.name, async (t) => {
    const none = (found, name: string) => t.strictSame(found, [], name)

    t.ok(list.size >= 1500 && list.size === list.words.length, `${list.size} words`)
    t.ok(list.categories.length >= 10, `${list.categories.length} categories`)
    for (const category of list.categories) {
      const sizeAt = async (difficulty) => (await list.matching({ category, difficulty })).length
      const sizes = await Promise.all(['EASY', 'MEDIUM', 'HARD'].map(sizeAt))
      t.ok((await sizeAt(null)) >= 40 && Math.min(...sizes) >= 10, `${category}: ${sizes}`)
    }

    none(
      entries.filter(({ word }) => foreignLetterIn(word, language) || lettersOf(word).length < 3),
      'every word has three letters or more, all on the keys',
    )
    none(
      parts.flatMap(({ words }) => repeatsIn(words.map(({ identity }) => identity))),
      'no two words have the same keys',
    )

    const speller = await spellerOf(language.code)
    const written = entries.flatMap(({ word, spelling = word }) => spelling.split(/,? /))
    t.strictSame(
      [...new Set(written.filter((word) => !speller.spell(word)))].sort(),
      linesIfAny(`${language.code}/unknown-to-hunspell.txt`).sort(),
      'Hunspell knows every word but the listed ones',
    )
    speller.dispose()

    t.ok(readObscenities(language.code).offensive.length >= 200, 'obscenities are listed')
    none(
      meanings.filter(({ word, definition }) => hasObscenity(`${word} ${definition}`, language)),
      'no word or definition is offensive',
    )

    none(
      meanings.filter(({ definition }) => !definition || definition.length > LONGEST_DEFINITION),
      'every word has a short definition',
    )
    // Clues from WordNet are masked by rules that know English, and have their own tests.
    const writtenOut = parts.filter((part) => part !== english)
    none(
      writtenOut.flatMap(meaningsOf).filter(({ word, clue }) => givesAway(word, clue)),
      'no clue gives its word away',
    )
    none(
      repeatsIn(writtenOut.flatMap(({ words }) => words.map(({ entry }) => entry.definition))),
      'no two words share a definition',
    )
  })
}

t.test('a familiar word is easier than a rare one that the solver finds as soon', async (t) => {
  const { EASY, HARD } = await lists.find(({ label }) => label.language === 'de').levels()
  const tiers = new Map(
    linesIfAny('de/words.txt')
      .map((line) => parseLine(line, null, languageOf('de')))
      .map(({ entry, tier }) => [entry.word, tier]),
  )
  const rare = (level) => level.filter(({ word }) => tiers.get(word) === 3).length
  t.equal(rare(EASY), 0)
  t.ok(rare(HARD) > 20)
})
