import { useQuery } from '@urql/vue'
import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CurrentGameDocument,
  GameChoicesDocument,
  type GameChoicesQuery,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { type OrdinaryOptions, DEFAULT_OPTIONS, type Game, isOrdinary } from '../game.js'
import { type Play, usePlay } from './usePlay.js'

const STALE_OPTIONS = ['NOT_FOUND', 'BAD_USER_INPUT', 'NO_MATCHING_WORD']

interface OrdinaryGame extends Play {
  /** What this server offers. */
  available: Readonly<Ref<GameChoicesQuery | undefined>>
  options: Readonly<Ref<OrdinaryOptions>>
  /** Goes back to the player's ordinary game, or starts one. */
  resume: () => Promise<void>
  next: () => Promise<void>
  /** Starts a game with these options and remembers them, or gives the reason why not. */
  choose: (options: OrdinaryOptions) => Promise<string | null>
}

/** The classic or evil game on an installed list, of which a player has one at a time. */
export function useOrdinaryGame(): OrdinaryGame {
  const { query } = useApi()
  const play = usePlay(isOrdinary)
  const { data: available } = useQuery({ query: GameChoicesDocument })
  const options = useLocalStorage<OrdinaryOptions>('hangman.options', { ...DEFAULT_OPTIONS })

  async function start(): Promise<Game> {
    try {
      return await play.request(options.value)
    } catch (error) {
      if (!STALE_OPTIONS.includes(codeOf(error) ?? '')) throw error
      // The remembered list or category has left the server.
      options.value = { ...DEFAULT_OPTIONS }
      return play.request(options.value)
    }
  }

  async function findOrStart(): Promise<Game> {
    const { me, myUnfinishedGame } = await query(CurrentGameDocument, {})
    if (me?.currentGame && isOrdinary(me.currentGame)) return me.currentGame
    // Behind daily and shared-list games an ordinary one may be waiting; a new one would forfeit it.
    return myUnfinishedGame ?? start()
  }

  async function choose(wanted: OrdinaryOptions): Promise<string | null> {
    let refusal: string | null = null
    await play.open(async () => {
      try {
        const game = await play.request(wanted)
        options.value = wanted
        return game
      } catch (error) {
        refusal = messageOf(error)
        return play.game.value
      }
    })
    return refusal
  }

  const resume = (): Promise<void> => play.open(findOrStart)
  void resume()

  return { ...play, available, options, resume, choose, next: () => play.open(start) }
}
