import type {
  AnswerFragment,
  ListLabelFragment,
  LiveBoardFragment,
  ProjectedBoardFragment,
  ProjectedStandingFragment,
  StandingFragment,
  WordTallyFragment,
} from '../../graphql/generated/operations.js'
import { t } from '../../locales/i18n.js'

export type Answer = AnswerFragment
export type WordTally = WordTallyFragment

/** What both the results and the projector know of a player, and of their latest game. */
export type Figures = ProjectedStandingFragment
export type Board = Omit<ProjectedBoardFragment, 'lettersFound'>

export type Card<Own extends Figures = Figures, Latest extends Board = Board> = Own & {
  /** Their name, made unlike any other player's. */
  label: string
  latest: Latest
}

/** How one player is doing on a list. */
export type Standing = Card<StandingFragment, LiveBoardFragment & Board>

/** By name. Given in the order of joining, the second Sam becomes "Sam (2)". */
export function labelStandings<Own extends Figures, Latest extends Board>(
  standings: Iterable<Own>,
  boards: ReadonlyMap<string, Latest>,
  language: string,
): Card<Own, Latest>[] {
  const labelled = new Map<string, Card<Own, Latest>>()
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
export const isDone = ({ progress, latest }: Card, list: ListLabelFragment): boolean =>
  progress === list.size && latest.status !== 'IN_PROGRESS'

export const mistakesIn = (answer: Answer): string[] => [
  ...answer.wrongLetters,
  ...answer.wrongWords,
]

export function outcomeOf({
  isWon,
  playedAs,
  wrongWords,
}: Answer): 'won' | 'misspelt' | 'credited' | 'lost' {
  if (playedAs !== null) return 'credited'
  if (!isWon) return 'lost'
  return wrongWords.length > 0 ? 'misspelt' : 'won'
}

/** The letters in the longest word of some texts, at which alone they cannot be wrapped. */
export const longestWordIn = (texts: readonly string[]): number =>
  texts.flatMap((text) => text.split(' ')).reduce((most, { length }) => Math.max(most, length), 0)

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
