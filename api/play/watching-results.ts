import type { Feed, Topic, Versioned } from '../live/feed.js'
import { nothingToWatch, type Target } from '../live/watch.js'
import type { ListLabel } from '../rules/game.js'
import type { Answer, Standing, WordTally } from '../rules/standing.js'
import { viewGame, type GameView } from '../rules/view.js'
import type { Change } from '../store/database.js'
import { findByResultsId, findSharedList, type SharedList } from '../store/shared-lists.js'
import { latestGamesOn, standingsOn, talliesOn } from '../store/standings.js'
import { talliesOfClass } from './classes/words.js'
import { KINDS } from './kinds/index.js'
import { findByLinkId, linkIdOf } from './list-links.js'
import { viewOwnStanding, viewStanding, type StandingView } from './results.js'
import type { Services } from './services.js'

/** All of a list's results if it has `wordList`, or else what has changed in them. */
export interface ResultsUpdate extends Versioned {
  readonly wordList: ListLabel | null
  readonly projectorId: string | null
  /** The class of the pupil whom a change is about. */
  readonly classId?: string
  readonly standings: readonly StandingView[]
  /** The same, with no name hidden. */
  readonly ownStandings: readonly StandingView[]
  readonly boards: readonly GameView[]
  readonly tallies: readonly WordTally[]
  readonly newAnswers: readonly Answer[]
}

const NOTHING = {
  wordList: null,
  projectorId: null,
  standings: [],
  ownStandings: [],
  boards: [],
  tallies: [],
  newAnswers: [],
}

const topicOf = (listId: string): Topic<ResultsUpdate> => `results:${listId}`

const viewsOf = (
  standings: readonly Standing[],
  list: ListLabel,
): Pick<ResultsUpdate, 'standings' | 'ownStandings'> => ({
  standings: standings.map((each) => viewStanding(each, list)),
  ownStandings: standings.map(viewOwnStanding),
})

/** One class's results go by its register, where a real name may look rude. */
export const namedFor = (classId: string | null, update: ResultsUpdate): ResultsUpdate =>
  classId === null ? update : { ...update, standings: update.ownStandings }

export function relayResults(feed: Feed, change: Change): void {
  if (change.kind === 'removal') for (const id of change.ids) feed.remove(topicOf(id))
  if (change.kind === 'edit') feed.catchUp(topicOf(change.listId))
  if (change.kind === 'game' && KINDS[change.snapshot.game.kind].audience === 'LIST_RESULTS') {
    const { id, version, list } = change.snapshot.game
    feed.publish([topicOf(list.id)], () => {
      const { classId } = change.snapshot.player
      return { ...NOTHING, id, version, classId, boards: [viewGame(change.snapshot)] }
    })
  }
  if (change.kind === 'standing') {
    const { list, standing, tallies, answers } = change
    // An id of its own, since the player's next change does not repeat these tallies and answers.
    const id = `${standing.playerId}:${standing.version}`
    feed.publish([topicOf(list.id)], () => {
      const views = viewsOf([standing], list)
      const { classId } = standing
      return { ...NOTHING, ...views, id, version: 1, classId, tallies, newAnswers: answers }
    })
  }
}

/** With a class, the tallies still count everyone: see `resultsOfClass`. */
export async function followResults(
  services: Services,
  resultsId: string,
  classId: string | null,
): Promise<Target<ResultsUpdate>> {
  return follow(services, await findByResultsId(services.database, resultsId), classId)
}

/** Its updates are the whole results, so each must go through `project`. */
export async function followForProjector(
  services: Services,
  projectorId: string,
  classId: string | null,
): Promise<Target<ResultsUpdate>> {
  return follow(services, await findByLinkId(services.database, projectorId, 'projector'), classId)
}

function follow(
  { database }: Services,
  list: SharedList | null,
  classId: string | null,
): Target<ResultsUpdate> {
  if (!list) throw nothingToWatch()
  const { id } = list.wordList
  const projectorId = linkIdOf(list, 'projector')
  let version = 0
  return {
    topic: topicOf(id),
    wants: (update) => classId === null || update.wordList !== null || update.classId === classId,
    async read() {
      const wordList = (await findSharedList(database, id))?.wordList
      if (!wordList) return null
      const views = viewsOf(await standingsOn(database, id, classId), wordList)
      const boards = (await latestGamesOn(database, id))
        .filter(({ player }) => classId === null || player.classId === classId)
        .map(viewGame)
      const tallies = await talliesOn(database, id)
      await database.caughtUp()
      return [
        { ...NOTHING, ...views, id, version: ++version, wordList, projectorId, boards, tallies },
      ]
    },
  }
}

/** The same update, with its words counted for one class. */
export async function resultsOfClass(
  { database }: Services,
  update: ResultsUpdate,
  { resultsId, classId }: { resultsId: string; classId: string },
): Promise<ResultsUpdate> {
  const list = update.tallies.length > 0 && (await findByResultsId(database, resultsId))
  if (!list) return { ...update, tallies: [] }
  const tallies = await talliesOfClass(database, list.wordList.id, classId, update.tallies)
  // A change must also say which words are down to nobody.
  return { ...update, tallies: tallies.filter(({ played }) => played > 0 || !update.wordList) }
}
