import { useLocalStorage } from '@vueuse/core'
import { type Ref, watch } from 'vue'
import { isConnectionLost } from '../../graphql/connection.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import { CurrentGameDocument, type GameChoicesQuery } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { locale } from '../../locales/i18n.js'
import type { Wording } from '../../locales/wording.js'
import {
  type OrdinaryOptions,
  DEFAULT_OPTIONS,
  fitOptions,
  type Game,
  isAtStake,
  isOrdinary,
  isOver,
} from '../game.js'
import { movesKeptFor } from '../kept-moves.js'
import { defaultList } from '../word-lists.js'
import { useChoices } from './useChoices.js'
import { type Play, usePlay } from './usePlay.js'

const isBadChoice = (error: unknown): boolean =>
  ['NOT_FOUND', 'BAD_USER_INPUT', 'NO_MATCHING_WORD'].includes(codeOf(error) ?? '')

/** The last game whose list was picked by this browser, not by a player or a program. */
const defaultGameId = useLocalStorage('hangman.defaultGame', '', { writeDefaults: false })

interface OrdinaryGame extends Play {
  /** What this server offers. */
  available: Readonly<Ref<GameChoicesQuery | undefined>>
  options: Readonly<Ref<OrdinaryOptions>>
  /** Goes back to the player's ordinary game, or starts one. */
  resume: () => Promise<void>
  next: () => Promise<void>
  /** Starts a game with these options and remembers them, or gives the reason why not. */
  choose: (options: OrdinaryOptions, cancel: AbortSignal) => Promise<Wording | null>
}

/** The classic or evil game on an installed list, of which a player has one at a time. */
export function useOrdinaryGame(): OrdinaryGame {
  const { query } = useApi()
  const play = usePlay(isOrdinary)
  const { available, readChoices, knownChoices } = useChoices()
  const options = useLocalStorage<OrdinaryOptions>('hangman.options', { ...DEFAULT_OPTIONS })

  async function request(wanted: OrdinaryOptions, cancel?: AbortSignal): Promise<Game> {
    if (wanted.wordListId) return play.request(wanted, cancel)
    const choices = await knownChoices()
    const fitted = fitOptions(wanted, choices)
    const wordListId = fitted.wordListId ?? defaultList(choices.wordLists)?.id
    const game = await play.request({ ...fitted, wordListId }, cancel)
    if (!fitted.wordListId) defaultGameId.value = game.id
    return game
  }

  /** Whether an untouched game is on what was the default list before the language changed. */
  const isOutdated = (game: Game): boolean =>
    game.id === defaultGameId.value &&
    !isOver(game) &&
    !isAtStake(game) &&
    movesKeptFor(game.id).length === 0 &&
    game.wordList.id !== defaultList(available.value?.wordLists ?? [])?.id

  /** Remembered options may no longer suit the server. No more of them is dropped than must be. */
  async function start(): Promise<Game> {
    const loosenings = [
      async () => fitOptions(options.value, await readChoices()),
      () => ({ ...options.value, difficulty: null }),
      () => ({ ...DEFAULT_OPTIONS }),
    ]
    for (const loosen of loosenings) {
      try {
        return await request(options.value)
      } catch (error) {
        if (!isBadChoice(error)) throw error
        options.value = await loosen()
      }
    }
    return request(options.value)
  }

  async function findOrStart(): Promise<Game> {
    const [{ me, myUnfinishedGame }] = await Promise.all([
      query(CurrentGameDocument, {}),
      knownChoices(),
    ])
    // Behind daily and shared-list games an ordinary one may be waiting; a new one would forfeit it.
    const found = me?.currentGame && isOrdinary(me.currentGame) ? me.currentGame : myUnfinishedGame
    return found && !isOutdated(found) ? found : start()
  }

  async function choose(wanted: OrdinaryOptions, cancel: AbortSignal): Promise<Wording | null> {
    let refusal: Wording | null = null
    await play.open(async () => {
      try {
        const game = await request(wanted, cancel)
        options.value = wanted
        return game
      } catch (error) {
        refusal = () => messageOf(error)
        if (isBadChoice(error)) await readChoices()
        return play.game.value
      }
    }, cancel)
    return refusal
  }

  const resume = (): Promise<void> => play.open(findOrStart)
  void resume()

  watch(locale, () => play.game.value && isOutdated(play.game.value) && resume())

  const refreshChoices = (): void => void readChoices().catch(() => undefined)
  // The first page to need them has just asked.
  if (available.value) refreshChoices()
  // A server that has been away may come back with other lists.
  watch(isConnectionLost, (isLost) => isLost || refreshChoices())

  return { ...play, available, options, resume, choose, next: () => play.open(start) }
}
