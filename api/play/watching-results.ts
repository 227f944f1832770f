import type { Feed, Topic, Versioned } from '../live/feed.js'
import { nothingToWatch, type Target } from '../live/watch.js'
import type { ListLabel } from '../rules/game.js'
import type { Answer, WordTally } from '../rules/standing.js'
import { viewGame, type GameView } from '../rules/view.js'
import type { Change } from '../store/database.js'
import { findByResultsId, findSharedList, type SharedList } from '../store/shared-lists.js'
import { latestGamesOn, standingsOn, talliesOn } from '../store/standings.js'
import { KINDS } from './kinds/index.js'
import { findByLinkId, linkIdOf } from './list-links.js'
import { viewStanding, type StandingView } from './results.js'
import type { Services } from './services.js'

/** All of a list's results if it has `wordList`, or else what has changed in them. */
export interface ResultsUpdate extends Versioned {
  readonly wordList: ListLabel | null
  readonly projectorId: string | null
  readonly standings: readonly StandingView[]
  readonly boards: readonly GameView[]
  readonly tallies: readonly WordTally[]
  readonly newAnswers: readonly Answer[]
}

const NOTHING = {
  wordList: null,
  projectorId: null,
  standings: [],
  boards: [],
  tallies: [],
  newAnswers: [],
}

const topicOf = (listId: string): Topic<ResultsUpdate> => `results:${listId}`

export function relayResults(feed: Feed, change: Change): void {
  if (change.kind === 'removal') for (const id of change.ids) feed.remove(topicOf(id))
  if (change.kind === 'edit') feed.catchUp(topicOf(change.listId))
  if (change.kind === 'game' && KINDS[change.snapshot.game.kind].audience === 'LIST_RESULTS') {
    const { id, version, list } = change.snapshot.game
    feed.publish([topicOf(list.id)], () => {
      return { ...NOTHING, id, version, boards: [viewGame(change.snapshot)] }
    })
  }
  if (change.kind === 'standing') {
    const { list, standing, tallies, answers } = change
    // An id of its own, since the player's next change does not repeat these tallies and answers.
    const id = `${standing.playerId}:${standing.version}`
    feed.publish([topicOf(list.id)], () => {
      const standings = [viewStanding(standing, list)]
      return { ...NOTHING, id, version: 1, standings, tallies, newAnswers: answers }
    })
  }
}

export async function followResults(
  services: Services,
  resultsId: string,
): Promise<Target<ResultsUpdate>> {
  return follow(services, await findByResultsId(services.database, resultsId))
}

/** Its updates are the whole results, so each must go through `project`. */
export async function followForProjector(
  services: Services,
  projectorId: string,
): Promise<Target<ResultsUpdate>> {
  return follow(services, await findByLinkId(services.database, projectorId, 'projector'))
}

function follow({ database }: Services, list: SharedList | null): Target<ResultsUpdate> {
  if (!list) throw nothingToWatch()
  const { id } = list.wordList
  const projectorId = linkIdOf(list, 'projector')
  let version = 0
  return {
    topic: topicOf(id),
    async read() {
      const wordList = (await findSharedList(database, id))?.wordList
      if (!wordList) return null
      const standings = (await standingsOn(database, id)).map((each) =>
        viewStanding(each, wordList),
      )
      const boards = (await latestGamesOn(database, id)).map(viewGame)
      const tallies = await talliesOn(database, id)
      await database.caughtUp()
      return [
        { ...NOTHING, id, version: ++version, wordList, projectorId, standings, boards, tallies },
      ]
    },
  }
}
