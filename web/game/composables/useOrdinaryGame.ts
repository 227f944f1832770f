import { useLocalStorage } from '@vueuse/core'
import { type Ref, shallowRef, watch } from 'vue'
import { isConnectionLost } from '../../graphql/connection.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  CurrentGameDocument,
  GameChoicesDocument,
  type GameChoicesQuery,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import {
  type OrdinaryOptions,
  DEFAULT_OPTIONS,
  fitOptions,
  type Game,
  isOrdinary,
} from '../game.js'
import { type Play, usePlay } from './usePlay.js'

const isBadChoice = (error: unknown): boolean =>
  ['NOT_FOUND', 'BAD_USER_INPUT', 'NO_MATCHING_WORD'].includes(codeOf(error) ?? '')

interface OrdinaryGame extends Play {
  /** What this server offers. */
  available: Readonly<Ref<GameChoicesQuery | undefined>>
  options: Readonly<Ref<OrdinaryOptions>>
  /** Goes back to the player's ordinary game, or starts one. */
  resume: () => Promise<void>
  next: () => Promise<void>
  /** Starts a game with these options and remembers them, or gives the reason why not. */
  choose: (options: OrdinaryOptions, cancel: AbortSignal) => Promise<string | null>
}

/** The classic or evil game on an installed list, of which a player has one at a time. */
export function useOrdinaryGame(): OrdinaryGame {
  const { query } = useApi()
  const play = usePlay(isOrdinary)
  const available = shallowRef<GameChoicesQuery>()
  const options = useLocalStorage<OrdinaryOptions>('hangman.options', { ...DEFAULT_OPTIONS })

  const readChoices = async (): Promise<GameChoicesQuery> =>
    (available.value = await query(GameChoicesDocument, {}))

  /** Remembered options may no longer suit the server. No more of them is dropped than must be. */
  async function start(): Promise<Game> {
    const loosenings = [
      async () => fitOptions(options.value, await readChoices()),
      () => ({ ...options.value, difficulty: null }),
      () => ({ ...DEFAULT_OPTIONS }),
    ]
    for (const loosen of loosenings) {
      try {
        return await play.request(options.value)
      } catch (error) {
        if (!isBadChoice(error)) throw error
        options.value = await loosen()
      }
    }
    return play.request(options.value)
  }

  async function findOrStart(): Promise<Game> {
    const { me, myUnfinishedGame } = await query(CurrentGameDocument, {})
    if (me?.currentGame && isOrdinary(me.currentGame)) return me.currentGame
    // Behind daily and shared-list games an ordinary one may be waiting; a new one would forfeit it.
    return myUnfinishedGame ?? start()
  }

  async function choose(wanted: OrdinaryOptions, cancel: AbortSignal): Promise<string | null> {
    let refusal: string | null = null
    await play.open(async () => {
      try {
        const game = await play.request(wanted, cancel)
        options.value = wanted
        return game
      } catch (error) {
        refusal = messageOf(error)
        if (isBadChoice(error)) await readChoices()
        return play.game.value
      }
    }, cancel)
    return refusal
  }

  const resume = (): Promise<void> => play.open(findOrStart)
  void resume()

  const refreshChoices = (): void => void readChoices().catch(() => undefined)
  refreshChoices()
  // A server that has been away may come back with other lists.
  watch(isConnectionLost, (isLost) => isLost || refreshChoices())

  return { ...play, available, options, resume, choose, next: () => play.open(start) }
}
