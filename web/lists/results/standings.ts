import type {
  AnswerFragment,
  ListLabelFragment,
  LiveBoardFragment,
  StandingFragment,
  WordTallyFragment,
} from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'

export type Answer = AnswerFragment
export type WordTally = WordTallyFragment

/** How one player is doing on a list. */
export interface Standing extends StandingFragment {
  /** Their name, made unlike any other player's. */
  label: string
  latest: LiveBoardFragment
}

/** By name. Given in the order of joining, the second Sam becomes "Sam (2)". */
export function labelStandings(
  standings: Iterable<StandingFragment>,
  boards: ReadonlyMap<string, LiveBoardFragment>,
  language: string,
): Standing[] {
  const labelled = new Map<string, Standing>()
  for (const standing of standings) {
    const latest = boards.get(standing.playerId)
    if (standing.isRemoved || !latest) continue
    const given = standing.name ?? t('lists.noName')
    let label = given
    for (let nth = 2; labelled.has(label); nth++) label = `${given} (${nth})`
    labelled.set(label, { ...standing, label, latest })
  }
  const collator = new Intl.Collator(language, { numeric: true })
  return [...labelled.values()].sort((a, b) => collator.compare(a.label, b.label))
}

/** Not while they are still on a word that has since left the list. */
export const isDone = ({ progress, latest }: Standing, list: ListLabelFragment): boolean =>
  progress === list.size && latest.status !== 'IN_PROGRESS'

export const mistakesIn = (answer: Answer): string[] => [
  ...answer.wrongLetters,
  ...answer.wrongWords,
]

// The added 1 keeps a word that one player met and lost below one that most of the class lost.
const perPlayer = (amount: number, { played }: WordTally): number => amount / (played + 1)

/** By how often they were lost, then by their misses. */
export const hardestFirst = (tallies: readonly WordTally[]): WordTally[] =>
  [...tallies].sort(
    (a, b) =>
      perPlayer(b.played - b.wins, b) - perPlayer(a.played - a.wins, a) ||
      perPlayer(b.misses, b) - perPlayer(a.misses, a),
  )

export const averageMisses = ({ misses, played }: WordTally): number =>
  Math.round((10 * misses) / played) / 10
