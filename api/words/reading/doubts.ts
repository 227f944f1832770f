// What the finished entries suggest was read wrongly, or will spoil a game.
import type { Pausable } from '../../rules/solver/pausable.js'
import { clueHoldsWord } from './giveaway.js'
import { commonest, isMost, SAMPLE } from './lines.js'
import type { Report } from './report.js'
import type { ListedEntry } from './words.js'

const MOST_GIVEAWAYS_NAMED = 10
// An apostrophe is spelling, and the end of a sentence is no separator.
const SIGN = /(?![.!?…]+$)[^\p{L}\p{M}\p{N}\s'’¿¡]+/u
const PUNCTUATION = /[,;:=|](?!\d)/

/** Notes a sign that most words share, or else punctuation that may start a clue. */
function noteSign(entries: readonly ListedEntry[], report: Report): void {
  const signs = entries.map(({ word }) => SIGN.exec(word)?.[0])
  const shared = commonest(signs)
  const isShared = shared !== undefined && signs.length > 1 && isMost(signs, (s) => s === shared)
  const entry = entries.find(({ word }, at) =>
    isShared ? signs[at] === shared : PUNCTUATION.test(word),
  )
  const sign = isShared ? shared : PUNCTUATION.exec(entry?.word ?? '')?.[0]
  if (entry && sign)
    report.note('PUNCTUATION_KEPT', { line: entry.line, text: sign }, { separator: sign })
}

/** English takes accented letters too, so only their number shows that a list is not English. */
function noteLanguage(entries: readonly ListedEntry[], report: Report): void {
  const { code } = report.language
  const foreign = report.skipped.filter((skipped) => skipped.code === 'FOREIGN_LETTER')
  const accented = code === 'en' ? entries.filter(({ word }) => /(?![a-z])\p{Ll}/u.test(word)) : []
  const odd = [...foreign, ...accented].sort((a, b) => a.line - b.line)
  const [first] = odd
  if (!first || odd.length < 2 || odd.length * 5 < entries.length + foreign.length) return
  report.note('OTHER_LANGUAGE', { line: first.line, text: first.word })
}

/** Rule 10: a sign that nothing explains gets a note, as do a wrong language and a giveaway. */
export function* noteDoubts(entries: readonly ListedEntry[], report: Report): Pausable<void> {
  const sample = entries.slice(0, SAMPLE)
  noteSign(sample, report)
  if (entries.length === sample.length) noteLanguage(sample, report)
  let count = 0
  for (const { line, word, spelling = word, clue } of entries) {
    if (clue === undefined) continue
    if (clueHoldsWord(spelling, clue)) {
      report.note('CLUE_HOLDS_WORD', { line, text: spelling })
      if (++count === MOST_GIVEAWAYS_NAMED) return
    }
    yield
  }
}
