import { type Ref, shallowRef } from 'vue'
import { type Play, usePlay } from '../../game/composables/usePlay.js'
import type { Game } from '../../game/game.js'
import { codeOf } from '../../graphql/errors.js'
import { GameByIdDocument, MyListGamesDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { type ListGame, readAllPages } from '../games.js'

/** Why there is no more to play. */
type Ending = { kind: 'finished'; games: ListGame[] } | { kind: 'deleted' | 'unknownPlayer' }

interface ListProgress extends Play {
  ending: Readonly<Ref<Ending | undefined>>
  /** Goes back to where the player left off. */
  resume: () => Promise<void>
  next: () => Promise<void>
}

/** One player's way through a shared list. The server keeps their place. */
export function useListGame(listId: string, size: number, token?: string): ListProgress {
  const { query } = useApi(token)
  const play = usePlay((game) => game.wordList.id === listId, token)
  const ending = shallowRef<Ending>()

  const readGames = (): Promise<ListGame[]> =>
    readAllPages(async (after) => (await query(MyListGamesDocument, { id: listId, after })).myGames)

  const start = (): Promise<Game> => play.request({ mode: 'CLASSIC', wordListId: listId })

  /** A finished word stays on show until the player moves on, unless it was the last. */
  async function findPlace(): Promise<Game | null> {
    const [latest] = (await query(MyListGamesDocument, { id: listId })).myGames.nodes
    const game = latest && (await query(GameByIdDocument, { id: latest.id })).game
    if (!game) return start()
    const hasMore = (game.position ?? 0) < size
    return game.status === 'IN_PROGRESS' || hasMore ? game : start()
  }

  async function end(error: unknown): Promise<null> {
    const code = codeOf(error)
    if (code === 'LIST_FINISHED') ending.value = { kind: 'finished', games: await readGames() }
    else if (code === 'NOT_FOUND') ending.value = { kind: 'deleted' }
    else if (code === 'UNAUTHENTICATED') ending.value = { kind: 'unknownPlayer' }
    else throw error
    return null
  }

  const resume = (): Promise<void> => play.open(() => findPlace().catch(end))
  void resume()

  return { ...play, ending, resume, next: () => play.open(() => start().catch(end)) }
}
