import type { Feed, Topic, Versioned } from '../live/feed.js'
import { nothingToWatch, type Target } from '../live/watch.js'
import type { ListLabel } from '../rules/game.js'
import type { Answer, WordTally } from '../rules/standing.js'
import { viewGame, type GameView } from '../rules/view.js'
import type { Change } from '../store/database.js'
import { findSharedList, type SharedList } from '../store/shared-lists.js'
import { latestGamesOn, standingsOn, talliesOn } from '../store/standings.js'
import { talliesOfClass } from './classes/words.js'
import { KINDS } from './kinds/index.js'
import { linkIdOf } from './list-links.js'
import { viewOwnStanding, viewStanding, type StandingView } from './results.js'
import type { Services } from './services.js'

/** All of a list's results if it has `wordList`, or else what has changed in them. */
export interface ResultsUpdate extends Versioned {
  readonly list: ListLabel
  readonly wordList: ListLabel | null
  readonly projectorId: string | null
  /** The class of the pupil whom a change is about. */
  readonly classId?: string
  /** With no name hidden yet: see `standingsFor`. */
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

/** One class's results go by its register, where a real name may look rude. */
export function standingsFor(
  classId: string | null,
  { standings, list }: ResultsUpdate,
): readonly StandingView[] {
  return classId === null ? standings.map((each) => viewStanding(each, list)) : standings
}

export function relayResults(feed: Feed, change: Change): void {
  if (change.kind === 'removal') for (const id of change.ids) feed.remove(topicOf(id))
  if (change.kind === 'edit') feed.catchUp(topicOf(change.listId))
  if (change.kind === 'game' && KINDS[change.snapshot.game.kind].audience === 'LIST_RESULTS') {
    const { id, version, list } = change.snapshot.game
    feed.publish([topicOf(list.id)], () => {
      const { classId } = change.snapshot.player
      return { ...NOTHING, id, version, list, classId, boards: [viewGame(change.snapshot)] }
    })
  }
  if (change.kind === 'standing') {
    const { list, standing, tallies, answers } = change
    // An id of its own, since the player's next change does not repeat these tallies and answers.
    const id = `${standing.playerId}:${standing.version}`
    feed.publish([topicOf(list.id)], () => {
      const standings = [viewOwnStanding(standing)]
      const { classId } = standing
      return { ...NOTHING, id, version: 1, list, classId, standings, tallies, newAnswers: answers }
    })
  }
}

/** With a class, the tallies still count everyone: see `talliesFor`. */
export function followResults(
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
      const standings = (await standingsOn(database, id, classId)).map(viewOwnStanding)
      const boards = (await latestGamesOn(database, id))
        .filter(({ player }) => classId === null || player.classId === classId)
        .map(viewGame)
      const tallies = await talliesOn(database, id)
      await database.caughtUp()
      const whole = { list: wordList, wordList, projectorId, standings, boards, tallies }
      return [{ ...whole, id, version: ++version, newAnswers: [] }]
    },
  }
}

/** An update's tallies, counted again for one class. */
export async function talliesFor(
  { database }: Services,
  classId: string,
  { list, wordList, tallies }: ResultsUpdate,
): Promise<WordTally[]> {
  if (tallies.length === 0) return []
  const counted = await talliesOfClass(database, list.id, classId, tallies)
  // A change must also say which words are down to nobody.
  return counted.filter(({ played }) => played > 0 || !wordList)
}
