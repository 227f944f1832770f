// What can be wrong with a translated text, judged without a browser.
import { plain, wordsIn } from './texts.js'

/** The most characters that a phone has room for, not counting placeholders. */
const ROOM: [keys: RegExp, characters: number][] = [
  [/^common\.header\.menu$/, 6],
  [/^common\.header\.links\.(play|daily)$/, 9],
  [/^common\.header\.links\./, 14],
  [/^game\.record\.(wins|losses)$/, 9],
  [/^game\.record\.totalScore$/, 11],
  [/^game\.(attemptsLeft|record\.dailyStreak|daily\.nextWord)$/, 16],
  [/^game\.(hints\.\w+|word\.guess|daily\.ready|missed)$/, 9],
  [/^game\.giveUp\.action$/, 12],
  [/^game\.newGame\.action$/, 15],
  [/^game\.(shareLive|daily\.title)$/, 16],
  [/^game\.word\.placeholder$/, 22],
  [/^game\.options\.difficulties\./, 9],
  [/^account\.look\.themes\./, 8],
]

const ORDER = ['zero', 'one', 'two', 'few', 'many', 'other']
const COUNTS = Array.from({ length: 1001 }, (_, count) => count)

/** For each of a language's plural forms, in order, the counts that take it. */
function countsByForm(language: string) {
  const rules = new Intl.PluralRules(language)
  const forms = COUNTS.map((count) => rules.select(count))
  return ORDER.map((form) => COUNTS.filter((count) => forms[count] === form)).filter(
    (counts) => counts.length > 0,
  )
}

const partsOf = (text: string): string[] => text.match(/\{\w+\}|\[\w+:/g) ?? []

const triplesOf = (words: string[]) => words.slice(2).map((_, at) => words.slice(at, at + 3))

/** Gives a function that lists a text's faults. */
export function checkerFor(language: string, loanwords: string[]) {
  const plurals = countsByForm(language)
  const examples = plurals.map((counts) => counts.slice(0, 3).join(', ')).join(' | ')
  const isEnglish = (words: string[]) => words.some((word) => !loanwords.includes(word))

  function* faultsOfForms(forms: string[], english: string) {
    const mustVary = english.includes(' | ')
    const mayVary = mustVary || /\{(count|limit)\}/.test(english)
    if (!mayVary && forms.length > 1) yield 'has plural forms, but no count'
    else if ((mustVary || forms.length > 1) && forms.length !== plurals.length)
      yield `needs ${plurals.length} plural forms, for ${examples}`
  }

  function* faultsOfParts(form: string, english: string, isForOneAlone: boolean) {
    const [given, wanted] = [partsOf(form), partsOf(english)]
    for (const part of wanted)
      if (!given.includes(part) && !(part === '{count}' && isForOneAlone)) yield `loses ${part}`
    for (const part of given) if (!wanted.includes(part)) yield `invents ${part}`
    const rest = form.replace(/\{\w+\}/g, '_').replace(/\[\w+:([^[\]]+)\]/g, '$1')
    for (const sign of rest.match(/[{}[\]|]/g) ?? []) yield `has a stray ${sign}`
    if (rest.trim() === '') yield 'is empty'
  }

  function* englishIn(form: string, english: string) {
    const words = wordsIn(plain(form))
    for (const model of english.split(' | ').map((each) => wordsIn(plain(each)))) {
      const kept = triplesOf(model).filter((run) =>
        ` ${words.join(' ')} `.includes(` ${run.join(' ')} `),
      )
      const left = String(words) === String(model) ? [words] : kept
      const run = left.find(isEnglish)
      if (run) return yield `is left in English: "${run.join(' ')}"`
    }
  }

  return (key: string, text: string, english: string): string[] => {
    const forms = text.split(' | ')
    const room = ROOM.find(([keys]) => keys.test(key))?.[1] ?? Infinity
    const faults = forms.flatMap((form, index) => [
      ...faultsOfParts(form, english, forms.length > 1 && plurals[index]?.length === 1),
      ...(language === 'en' || key === 'common.formats' ? [] : englishIn(form, english)),
      ...([...plain(form)].length > room ? [`is over ${room} characters`] : []),
    ])
    return [...new Set([...faultsOfForms(forms, english), ...faults])]
  }
}
