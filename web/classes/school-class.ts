// A class as its pages show it.
import { shallowReactive } from 'vue'
import type {
  ClassStandingFragment,
  ClassUpdatedSubscription,
} from '../graphql/generated/operations.js'
import { stageOf } from './homework.js'

type Update = ClassUpdatedSubscription['classUpdated']
type Sent = NonNullable<Update['class']>

export interface Pupil {
  id: string
  /** Unlike any other in the class. */
  name: string
}

export interface Assignment extends Omit<Sent['assignments'][number], 'standings'> {
  /** By pupil. A change redraws only what reads that pupil's. */
  standings: Map<string, ClassStandingFragment>
}

export interface SchoolClass {
  id: string
  name: string
  pupils: Pupil[]
  /** Newest first. */
  assignments: Assignment[]
}

export const readClass = (sent: Sent): SchoolClass => ({
  ...sent,
  assignments: sent.assignments.map((assignment) => ({
    ...assignment,
    standings: shallowReactive(new Map(assignment.standings.map((each) => [each.playerId, each]))),
  })),
})

export function applyChanges({ assignments }: SchoolClass, changes: Update['changes']): void {
  for (const { wordListId, standing } of changes) {
    const standings = assignments.find(({ wordList }) => wordList.id === wordListId)?.standings
    const known = standings?.get(standing.playerId)
    if (standing.version > (known?.version ?? 0)) standings?.set(standing.playerId, standing)
  }
}

export function standingOf(
  { standings }: Assignment,
  pupilId: string,
): ClassStandingFragment | undefined {
  const standing = standings.get(pupilId)
  return standing?.isRemoved ? undefined : standing
}

export const countFinished = (assignment: Assignment, pupils: readonly Pupil[]): number =>
  pupils.filter(({ id }) => stageOf(assignment, standingOf(assignment, id)) === 'finished').length
