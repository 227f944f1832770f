import type { Feed, Topic, Versioned } from '../../live/feed.js'
import type { Target } from '../../live/watch.js'
import { assignmentsOf, findClass, type SchoolClass } from '../../store/classes.js'
import type { Change } from '../../store/database.js'
import { findTokenOwner } from '../../store/tokens.js'
import type { Caller } from '../players.js'
import { viewOwnStanding, type StandingView } from '../results.js'
import type { Services } from '../services.js'
import { findOwnClass } from './access.js'

/** The whole class if it has `class`, or else the standings that have changed. */
export interface ClassUpdate extends Versioned {
  readonly class: SchoolClass | null
  readonly changes: readonly { readonly wordListId: string; readonly standing: StandingView }[]
}

const topicOf = (classId: string): Topic<ClassUpdate> => `class:${classId}`

export function relayClasses(feed: Feed, change: Change): void {
  if (change.kind === 'class') feed.catchUp(topicOf(change.id))
  if (change.kind !== 'standing' || change.standing.classId === undefined) return
  const { list, standing } = change
  feed.publish([topicOf(change.standing.classId)], () => ({
    id: `${list.id}:${standing.playerId}`,
    version: standing.version,
    class: null,
    changes: [{ wordListId: list.id, standing: viewOwnStanding(standing) }],
  }))
}

export async function followClass(
  { database }: Services,
  caller: Caller,
  id: string,
): Promise<Target<ClassUpdate>> {
  await findOwnClass(database, caller, id)
  let version = 0
  let listIds = new Set<string>()
  return {
    topic: topicOf(id),
    // A pupil may also play lists that are none of their teacher's business.
    wants: ({ changes }) => changes.every(({ wordListId }) => listIds.has(wordListId)),
    async read() {
      const found = await findClass(database, id)
      // A socket outlives the sign-in that opened it.
      if (!found || (await findTokenOwner(database, caller.token)) === null) return null
      listIds = new Set((await assignmentsOf(database, id)).map(({ list }) => list.wordList.id))
      await database.caughtUp()
      return [{ id, version: ++version, class: found, changes: [] }]
    },
  }
}
