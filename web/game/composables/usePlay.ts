import { promiseTimeout, useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, watch } from 'vue'
import { confirmPlayer } from '../../account/identity.js'
import { codeOf, isServerError, messageOf, wasStopped } from '../../graphql/errors.js'
import {
  GameByIdDocument,
  type GameOptions,
  type HintKind,
  ResumeGameDocument,
  StartGameDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { asWord } from '../../locales/tagging.js'
import { usePage } from '../../ui/page.js'
import { newRequestId } from '../../ui/request-id.js'
import { type Game, isAtStake, isOver, type PlayState } from '../game.js'
import { forget, keep, type Move, movesKeptFor, postMove } from '../kept-moves.js'
import { usePicture } from '../picture/picture.js'
import { findSitting, send } from '../sitting.js'
import { useLiveGame } from './useLiveGame.js'

const NO_LONGER_YOURS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']
const ENDINGS = ['GIVE_UP', 'NEXT_GAME']
const RESEND_AFTER_MS = 2000

type Find = () => Promise<Game | null>

export interface Play {
  game: Readonly<Ref<Game | null>>
  /** For `<GameSurface v-bind="state" v-on="moves">`. Null until there is a game. */
  state: Readonly<Ref<PlayState | null>>
  moves: { guess: (text: string) => void; hint: (kind: HintKind) => void; giveUp: () => void }
  /** Why there is nothing to play, in words. */
  problem: Readonly<Ref<string | null>>
  /** Asks the server for a game, without showing it. A refusal is thrown. */
  request: (options: GameOptions, cancel?: AbortSignal) => Promise<Game>
  /** Shows the game that `find` gives, once the moves made so far are in. A refusal becomes `problem`. */
  open: (find: Find, cancel?: AbortSignal) => Promise<void>
}

/**
 * One game being played: its moves go to the server in order, and it follows moves made elsewhere.
 * It gives way to a game started elsewhere if `belongsHere` says so.
 */
export function usePlay(belongsHere: (game: Game) => boolean, guestId?: string): Play {
  const { query, mutateWithRetry, sendMove } = useApi(guestId)
  const page = usePage()
  const sitting = findSitting(belongsHere, guestId)
  const { game, notice, problem, waiting } = sitting
  const { currentId, replace, merge, read, mergeGuess, refusal } = useLiveGame(
    belongsHere,
    sitting,
    report,
  )
  const picture = usePicture()

  const pending = computed(() =>
    [...waiting].flatMap((each) => (each.kind === 'GUESS' ? each.text : [])),
  )
  const pendingActions = computed(() =>
    [...waiting].flatMap(({ kind }) => (kind === 'GUESS' ? [] : kind)),
  )
  const isOpening = computed(() => pendingActions.value.includes('NEXT_GAME'))

  let isArriving = true
  let isOnScreen = true
  onScopeDispose(() => (isOnScreen = false))

  // Meanwhile, another tab or device may have opened another game.
  useEventListener('focus', () => void sitting.enqueue(reclaim).catch(report))
  // A guest who is off their list is erased as their word ends, and should still see how it ended.
  watch(refusal, (latest) => latest && !guestId && report(latest))
  watch([() => game.value?.id, () => game.value?.version], () => (notice.value = null), {
    flush: 'sync',
  })

  function report(error: unknown): void {
    if (wasStopped(error)) return
    if (NO_LONGER_YOURS.includes(codeOf(error) ?? '')) problem.value = () => t('game.noLongerYours')
    else notice.value = () => messageOf(error)
  }

  /** Watchers, a reload and moves without a `gameId` all go by the player's current game. */
  async function makeCurrent(found: Game): Promise<Game> {
    if (!isOnScreen || isOver(found) || found.id === currentId.value) return found
    const { resumeGame } = await mutateWithRetry(ResumeGameDocument, { id: found.id })
    currentId.value = found.id
    return resumeGame.game
  }

  async function reclaim(): Promise<void> {
    const shown = game.value
    if (!shown || problem.value !== null) return
    const current = await makeCurrent(shown)
    if (current !== shown) await merge(current)
  }

  /** Of a guess, it gives the text as the server reads it. */
  async function post(move: Move, gameId: string): Promise<string | undefined> {
    await reclaim().catch((error: unknown) => {
      if (!wasStopped(error)) throw error
    })
    const reply = await postMove(sendMove, move, gameId)
    await ('guess' in reply ? mergeGuess(gameId, reply) : merge(reply.game))
    return 'guess' in reply ? reply.guess.text : undefined
  }

  /** A server's error is waited out, unless the player has meanwhile given the game up. */
  async function deliver(move: Move, gameId: string): Promise<string | undefined> {
    for (;;) {
      try {
        return await post(move, gameId)
      } catch (error) {
        // No event tells of a practice game that has ended elsewhere.
        if (codeOf(error) === 'GAME_OVER') await read(gameId)
        const isGivenUp = [...waiting].some((each) => each !== move && ENDINGS.includes(each.kind))
        if (isGivenUp || !isServerError(error)) throw error
        notice.value ??= () => messageOf(error)
        await promiseTimeout(RESEND_AFTER_MS)
      }
    }
  }

  function make(move: Move, { isFromStorage = false } = {}): void {
    // A key typed while the next game is on its way is meant for that game.
    const isForNext = isOpening.value && !isFromStorage
    const shown = game.value
    if (!shown || [...waiting].some((each) => JSON.stringify(each) === JSON.stringify(move))) return
    let kept = isForNext ? undefined : keep(move, shown.id, guestId)

    send(sitting, move, async () => {
      const before = game.value
      // A kept move that this page cannot make now is left to `deliverKeptMoves`.
      if (!before || problem.value) return
      const isAnother = before.id !== shown.id
      if (isAnother && !isForNext) return
      // The next game was given up with the page.
      if (!isAnother && isForNext && page.left.aborted) return
      kept ??= keep(move, before.id, guestId)
      try {
        if (isOver(before)) return
        const text = await deliver(move, before.id)
        // The server also calls it a repeat when its first reply was lost, or another tab sent it.
        const { guesses, wordList } = isAnother ? before : shown
        if (text && !isFromStorage && guesses.some((earlier) => earlier.text === text))
          notice.value = () =>
            t('game.message.repeated', { guess: asWord(text, wordList.language) })
      } finally {
        forget(kept)
      }
    }).catch(report)
  }

  async function request(options: GameOptions, cancel?: AbortSignal): Promise<Game> {
    if (guestId === undefined) await confirmPlayer()
    const variables = { options, requestId: newRequestId() }
    const { startGame } = await mutateWithRetry(StartGameDocument, variables, { cancel })
    if (!isOver(startGame.game)) currentId.value = startGame.game.id
    return startGame.game
  }

  async function show(find: Find): Promise<void> {
    const left = game.value
    const found = await find()
    const isForfeit = left && found && found.id !== left.id && isAtStake(left)
    const lost = isForfeit ? (await query(GameByIdDocument, { id: left.id })).game : null
    const word = lost?.spelling && asWord(lost.spelling, lost.wordList.language)
    await replace(found && (await makeCurrent(found)))
    problem.value = null
    if (word) notice.value = () => t('game.message.forfeited', { word })
    // Those from an earlier visit show as waiting, and come before any new one.
    for (const move of found ? movesKeptFor(found.id) : []) make(move, { isFromStorage: true })
  }

  async function open(find: Find, cancel?: AbortSignal): Promise<void> {
    const task = (): Promise<void> => show(find)
    // Arriving on a page is not asking for another game.
    const opened = isArriving
      ? sitting.enqueue(task)
      : send(sitting, { kind: 'NEXT_GAME' }, task, cancel)
    isArriving = false
    await opened.catch((error: unknown) => {
      if (!wasStopped(error)) problem.value = () => messageOf(error)
    })
  }

  return {
    game,
    problem: computed(() => problem.value?.() ?? null),
    open,
    request,
    moves: {
      guess: (text) => make({ kind: 'GUESS', text }),
      hint: (kind) => make({ kind }),
      giveUp: () => make({ kind: 'GIVE_UP' }),
    },
    state: computed(() =>
      game.value && problem.value === null
        ? {
            game: game.value,
            pending: pending.value,
            pendingActions: pendingActions.value,
            notice: notice.value,
            isOpening: isOpening.value,
            picture: picture.value,
          }
        : null,
    ),
  }
}
