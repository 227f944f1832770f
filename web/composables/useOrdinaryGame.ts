import { useQuery } from '@urql/vue'
import { useLocalStorage } from '@vueuse/core'
import type { Ref } from 'vue'
import { codeOf, messageOf } from '../graphql/errors.js'
import {
  CurrentGameDocument,
  GameChoicesDocument,
  type GameChoicesQuery,
} from '../graphql/generated/operations.js'
import { type Choice, DEFAULT_CHOICE, type Game, isOrdinary } from '../lib/game.js'
import { useApi } from './useApi.js'
import { type Play, usePlay } from './usePlay.js'

const STALE_CHOICE = ['NOT_FOUND', 'BAD_USER_INPUT', 'NO_MATCHING_WORD']

interface OrdinaryGame extends Play {
  /** What this server offers. */
  offer: Readonly<Ref<GameChoicesQuery | undefined>>
  choice: Readonly<Ref<Choice>>
  /** Goes back to the player's ordinary game, or starts one. */
  resume: () => Promise<void>
  next: () => Promise<void>
  /** Starts a game with these options and remembers them, or gives the reason why not. */
  choose: (choice: Choice) => Promise<string | null>
}

/** The classic or evil game on an installed list, of which a player has one at a time. */
export function useOrdinaryGame(): OrdinaryGame {
  const { query } = useApi()
  const play = usePlay(isOrdinary)
  const { data: offer } = useQuery({ query: GameChoicesDocument })
  const choice = useLocalStorage<Choice>('hangman.options', { ...DEFAULT_CHOICE })

  async function start(): Promise<Game> {
    try {
      return await play.request(choice.value)
    } catch (error) {
      if (!STALE_CHOICE.includes(codeOf(error) ?? '')) throw error
      // The remembered list or category has left the server.
      choice.value = { ...DEFAULT_CHOICE }
      return play.request(choice.value)
    }
  }

  async function findOrStart(): Promise<Game> {
    const { me, myUnfinishedGame } = await query(CurrentGameDocument, {})
    if (me?.currentGame && isOrdinary(me.currentGame)) return me.currentGame
    // Behind daily and shared-list games an ordinary one may be waiting; a new one would forfeit it.
    return myUnfinishedGame ?? start()
  }

  async function choose(wanted: Choice): Promise<string | null> {
    let refusal: string | null = null
    await play.open(async () => {
      try {
        const game = await play.request(wanted)
        choice.value = wanted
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

  return { ...play, offer, choice, resume, choose, next: () => play.open(start) }
}
