// The results as a spreadsheet's rows.
import { t } from '../../locales/i18n.js'
import type { Row } from '../../ui/saving.js'
import {
  type Answer,
  averageMisses,
  hardestFirst,
  mistakesIn,
  outcomeOf,
  type Standing,
  type WordTally,
} from './standings.js'

export function headerRow(tallies: readonly WordTally[]): Row {
  return [
    ...[t('lists.table.player'), t('lists.sheet.guessed'), t('lists.sheet.played')],
    ...[t('lists.sheet.misspelt'), t('lists.table.misses'), t('lists.sheet.hints')],
    ...tallies.flatMap(({ spelling: word }) => [
      word,
      t('lists.sheet.missesOf', { word }),
      t('lists.sheet.mistakesOf', { word }),
    ]),
  ]
}

/** The totals are of the words in the file, even if the player has gone on since. */
export function playerRow(
  { label }: Standing,
  answers: Answer[],
  tallies: readonly WordTally[],
): Row {
  const byWord = new Map(answers.map((answer) => [answer.word, answer]))
  const inColumns = tallies.map(({ word }) => byWord.get(word))
  const played = inColumns.filter((answer) => answer !== undefined)
  return [
    label,
    played.filter(({ isWon }) => isWon).length,
    played.length,
    played.filter((answer) => outcomeOf(answer) === 'misspelt').length,
    played.flatMap(mistakesIn).length,
    played.reduce((sum, { hints }) => sum + hints, 0),
    ...inColumns.flatMap((answer) => {
      if (!answer) return [null, null, null]
      const mistakes = mistakesIn(answer)
      return [t(`lists.outcome.${outcomeOf(answer)}`), mistakes.length, mistakes.join(', ') || null]
    }),
  ]
}

export const hardestRows = (tallies: readonly WordTally[]): Row[] => [
  [
    ...[t('lists.table.word'), t('lists.table.guessedBy')],
    ...[t('lists.sheet.playedBy'), t('lists.hardest.misses')],
  ],
  ...hardestFirst(tallies).map((each) => [
    each.spelling,
    each.wins,
    each.played,
    averageMisses(each),
  ]),
]
