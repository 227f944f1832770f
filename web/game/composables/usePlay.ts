import { useEventListener } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, watch } from 'vue'
import { codeOf, messageOf, wasStopped } from '../../graphql/errors.js'
import {
  GameByIdDocument,
  type GameOptions,
  GiveUpDocument,
  GuessDocument,
  type HintKind,
  ResumeGameDocument,
  StartGameDocument,
  TakeHintDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { inLanguage } from '../../locales/tagging.js'
import { usePage } from '../../ui/page.js'
import { type Game, isAtStake, isOver, type PlayState } from '../game.js'
import { usePicture } from '../picture/picture.js'
import { findSitting, type Request, send } from '../sitting.js'
import { useLiveGame } from './useLiveGame.js'

const NO_LONGER_YOURS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']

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
export function usePlay(belongsHere: (game: Game) => boolean, token?: string): Play {
  const { query, mutateWithRetry, sendMove } = useApi(token)
  const page = usePage()
  const sitting = findSitting(belongsHere, token)
  const { game, notice, problem, waiting } = sitting
  const { currentId, replace, merge, mergeGuess, refusal } = useLiveGame(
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
  watch(refusal, (latest) => latest && report(latest))
  watch([() => game.value?.id, () => game.value?.version], () => (notice.value = null), {
    flush: 'sync',
  })

  function report(error: unknown): void {
    if (wasStopped(error)) return
    if (NO_LONGER_YOURS.includes(codeOf(error) ?? '')) problem.value = t('game.noLongerYours')
    else notice.value = { text: messageOf(error) }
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

  function move(request: Request, make: (before: Game) => Promise<void>): void {
    // A key typed while the next game is on its way is meant for that game.
    const isForNext = isOpening.value
    const shownId = game.value?.id
    send(sitting, request, async () => {
      const before = game.value
      if (!before || isOver(before) || problem.value !== null) return
      const isAnother = before.id !== shownId
      if (isAnother && !isForNext) return
      // The next game was given up with the page.
      if (!isAnother && isForNext && page.left.aborted) return
      await reclaim().catch((error: unknown) => {
        if (!wasStopped(error)) throw error
      })
      await make(before)
    }).catch(report)
  }

  function guess(text: string): void {
    if (pending.value.includes(text)) return
    move({ kind: 'GUESS', text }, async ({ id: gameId, guesses, wordList }) => {
      const reply = (await sendMove(GuessDocument, { gameId, text })).guess
      await mergeGuess(gameId, reply)
      // The server also calls it a repeat when only its first reply was lost.
      if (!guesses.some((earlier) => earlier.text === reply.guess.text)) return
      const guess = inLanguage(reply.guess.text, wordList.language)
      notice.value = { text: t('game.message.repeated', { guess }) }
    })
  }

  function hint(kind: HintKind): void {
    if (pendingActions.value.includes(kind)) return
    move({ kind }, async ({ id: gameId }) =>
      merge((await sendMove(TakeHintDocument, { gameId, kind })).takeHint.game),
    )
  }

  function giveUp(): void {
    move({ kind: 'GIVE_UP' }, async ({ id: gameId }) =>
      merge((await sendMove(GiveUpDocument, { gameId })).giveUp.game),
    )
  }

  async function request(options: GameOptions, cancel?: AbortSignal): Promise<Game> {
    const { startGame } = await mutateWithRetry(StartGameDocument, { options }, { cancel })
    if (!isOver(startGame.game)) currentId.value = startGame.game.id
    return startGame.game
  }

  async function show(find: Find): Promise<void> {
    const left = game.value
    const found = await find()
    const isForfeit = left && found && found.id !== left.id && isAtStake(left)
    const lost = isForfeit ? (await query(GameByIdDocument, { id: left.id })).game : null
    const word = lost?.spelling && inLanguage(lost.spelling, lost.wordList.language)
    await replace(found && (await makeCurrent(found)))
    problem.value = null
    if (word) notice.value = { text: t('game.message.forfeited', { word }) }
  }

  async function open(find: Find, cancel?: AbortSignal): Promise<void> {
    const task = (): Promise<void> => show(find)
    // Arriving on a page is not asking for another game.
    const opened = isArriving
      ? sitting.enqueue(task)
      : send(sitting, { kind: 'NEXT_GAME' }, task, cancel)
    isArriving = false
    await opened.catch((error: unknown) => {
      if (!wasStopped(error)) problem.value = messageOf(error)
    })
  }

  return {
    game,
    problem,
    open,
    request,
    moves: { guess, hint, giveUp },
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
