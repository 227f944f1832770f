import { type Ref, shallowRef } from 'vue'
import {
  GameByIdDocument,
  GameUpdatedDocument,
  type GuessMutation,
  KeysDocument,
  type ProgressFragment,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { advance, type Alphabet, type Game, isOver, newest, type PlayableGame } from '../game.js'
import type { Sitting } from '../sitting.js'

interface LiveGame {
  /** The player's current game, as far as is known. */
  currentId: Ref<string | undefined>
  /** Shows this game, whatever showed before. */
  replace: (game: Game | null) => Promise<void>
  /** Shows what is newer in this state of a game. */
  merge: (game: Game) => Promise<void>
  /** Asks for this game, and merges it. */
  read: (id: string) => Promise<void>
  mergeGuess: (gameId: string, reply: GuessMutation['guess']) => Promise<void>
  refusal: Readonly<Ref<unknown>>
}

const alphabets = new Map<string, Alphabet>()

/**
 * The game on show, pieced together from replies and events that carry only what can change.
 * It gives way to a game started elsewhere if `belongsHere` says so.
 */
export function useLiveGame(
  belongsHere: (game: Game) => boolean,
  { game, enqueue }: Sitting,
  onError: (error: unknown) => void,
): LiveGame {
  const { query } = useApi()
  const currentId = shallowRef<string>()
  const known = new Map<string, PlayableGame>()

  async function withKeys(found: Game): Promise<PlayableGame> {
    const { language } = found.wordList
    const alphabet =
      alphabets.get(language) ?? (await query(KeysDocument, { gameId: found.id })).game?.wordList
    if (!alphabet) throw new Error('The game was deleted as it was opened.')
    alphabets.set(language, alphabet)
    const playable = { ...found, ...alphabet }
    known.set(found.id, playable)
    return playable
  }

  function show(incoming: PlayableGame): void {
    if (game.value) game.value = newest(game.value, incoming, belongsHere(incoming))
  }

  const merge = async (found: Game): Promise<void> => show(await withKeys(found))

  async function read(id: string): Promise<void> {
    const found = (await query(GameByIdDocument, { id })).game
    if (found) await merge(found)
  }

  async function replace(found: Game | null): Promise<void> {
    const playable = found && (await withKeys(found))
    if (playable && playable.id === game.value?.id) show(playable)
    else game.value = playable
  }

  async function mergeGuess(gameId: string, reply: GuessMutation['guess']): Promise<void> {
    const shown = game.value
    if (shown?.id !== gameId || reply.game.version <= shown.version) return
    // The reply holds one guess, so it cannot make up for other moves that were missed.
    if (reply.outcome === 'REPEATED' || reply.game.version > shown.version + 1) return read(gameId)
    const guesses = [...shown.guesses, { ...reply.guess, isHit: reply.outcome === 'HIT' }]
    show({ ...advance(shown, reply.game), guesses, lastChange: 'GUESSED' })
  }

  function mergeIfKnown(progress: ProgressFragment): boolean {
    const earlier = known.get(progress.id)
    if (earlier) show(advance(earlier, progress))
    return earlier !== undefined
  }

  const { refusal } = useUpdates(
    GameUpdatedDocument,
    'playerId',
    () => game.value?.player.id,
    ({ gameUpdated: progress }, isAfterGap) => {
      if (isAfterGap || ['STARTED', 'RESUMED'].includes(progress.lastChange))
        currentId.value = progress.id
      const shown = game.value
      // After a gap the server tells only of the player's current game, which may be another.
      if (isAfterGap && shown && shown.id !== progress.id && !isOver(shown))
        enqueue(() => read(shown.id)).catch(onError)
      if (mergeIfKnown(progress)) return
      // In the queue, because a game that this page is starting is about to arrive whole.
      enqueue(async () => {
        if (!mergeIfKnown(progress)) await read(progress.id)
      }).catch(onError)
    },
  )

  return { currentId, replace, merge, read, mergeGuess, refusal }
}
