import { whenever } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { type Play, usePlay } from '../../game/composables/usePlay.js'
import { type Game, isOver } from '../../game/game.js'
import { refusalOf } from '../../graphql/errors.js'
import {
  ListByIdDocument,
  type ListLabelFragment,
  MyAnswersDocument,
  MyLatestListGameDocument,
  MyPlaceDocument,
  type MyPlaceQuery,
  type PlayedWordFragment,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { usePage } from '../../ui/page.js'
import { readPages } from '../pages.js'
import { positionOf } from '../progress.js'
import type { ListPlayer } from './seat.js'

export interface Summary {
  wins: number
  played: number
  /** Those finished since the player sat down, oldest first. */
  answers: PlayedWordFragment[]
}

/** Why there is no more to play. */
type Ending =
  { kind: 'finished'; summary: Summary } | { kind: 'deleted' | 'removed' | 'unknownPlayer' }

/** The word on show, among the list's words as they now are. */
type Place = Record<'position' | 'count' | 'toGo' | 'played', number>

interface ListProgress extends Play {
  /** Null once the list is gone. */
  place: Readonly<Ref<Place | null>>
  ending: Readonly<Ref<Ending | undefined>>
  /** Goes back to where the player left off. */
  resume: () => Promise<void>
  next: () => Promise<void>
}

function placeOf(game: Game, { wordList, myStanding }: MyPlaceQuery): Place | null {
  const count = wordList?.size
  if (!count || !myStanding) return null
  const { progress, played } = myStanding
  const toGo = Math.max(count - progress - Number(!isOver(game)), 0)
  return { position: positionOf(game, count), count, played, toGo }
}

/** One player's way through a shared list. It keeps `list` in step with the author's edits. */
export function useListGame(
  id: string,
  list: Ref<ListLabelFragment | null>,
  { id: playerId, ownerId, playedBefore = 0 }: ListPlayer,
): ListProgress {
  const guestId = playerId === ownerId ? undefined : playerId
  const { query } = useApi(guestId)
  const play = usePlay(({ kind, wordList }) => kind === 'SHARED' && wordList.id === id, guestId)
  const place = shallowRef<Place | null>(null)
  const ending = shallowRef<Ending>()
  // One read at a time, so that the last answer is the newest.
  const { enqueue } = usePage()

  const locate = (game: Game): Promise<void> =>
    enqueue(async () => {
      const found = await query(MyPlaceDocument, { id })
      list.value = found.wordList
      place.value = placeOf(game, found)
    })

  async function start(): Promise<Game> {
    const game = await play.request({ mode: 'CLASSIC', wordListId: id })
    await locate(game)
    return game
  }

  /** A word that they finished themselves stays on show until they move on, unless it was the last. */
  async function findPlace(): Promise<Game> {
    const [game] = (await query(MyLatestListGameDocument, { id })).myGames.nodes
    if (!game) return start()
    await locate(game)
    const { played = 0, toGo = 0 } = place.value ?? {}
    return !isOver(game) || (played > playedBefore && toGo > 0) ? game : start()
  }

  async function summarise(): Promise<Summary> {
    const { wins = 0, played = 0 } = (await query(MyPlaceDocument, { id })).myStanding ?? {}
    const answers = await readPages(
      async (after) => (await query(MyAnswersDocument, { id, after })).myAnswers,
      played - playedBefore,
    )
    return { wins, played, answers: answers.reverse() }
  }

  /** A guest is erased with their list, when they are taken off it, or with their owner. */
  async function explainErasure(): Promise<Ending> {
    const { wordList, me } = await query(ListByIdDocument, { id }, { guestId: undefined })
    if (!wordList) return { kind: 'deleted' }
    return { kind: me?.id === ownerId ? 'removed' : 'unknownPlayer' }
  }

  async function end(error: unknown): Promise<null> {
    const { code, reason } = refusalOf(error)
    if (code === 'LIST_FINISHED') ending.value = { kind: 'finished', summary: await summarise() }
    else if (reason === 'REMOVED_FROM_LIST') ending.value = { kind: 'removed' }
    else if (reason === 'UNKNOWN_GUEST') ending.value = await explainErasure()
    else if (code === 'NOT_FOUND') ending.value = { kind: 'deleted' }
    else if (code === 'UNAUTHENTICATED') ending.value = { kind: 'unknownPlayer' }
    else throw error
    return null
  }

  const resume = (): Promise<void> => play.open(() => findPlace().catch(end))
  // Until their place is found, the game in memory may be one from before a handover.
  const isPlaced = shallowRef(false)
  void resume().then(() => (isPlaced.value = true))
  const state = computed(() => (isPlaced.value ? play.state.value : null))

  // The list may have been edited during the word. If this read fails, their next word says why.
  const finished = computed(() => state.value && isOver(state.value.game) && state.value.game)
  whenever(finished, (game) => {
    locate(game).catch(() => (place.value = null))
  })

  return { ...play, state, place, ending, resume, next: () => play.open(() => start().catch(end)) }
}
