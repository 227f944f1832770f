import { useEventListener } from '@vueuse/core'
import { computed, ref, type Ref, shallowRef, watch } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  type GameOptions,
  GiveUpDocument,
  GuessDocument,
  type HintKind,
  StartGameDocument,
  TakeHintDocument,
} from '../../graphql/generated/operations.js'
import { createQueue } from '../../graphql/queue.js'
import { useApi } from '../../graphql/useApi.js'
import { t } from '../../locales/i18n.js'
import { type Game, type PlayState } from '../game.js'
import { usePicture } from '../picture/picture.js'
import { useLiveGame } from './useLiveGame.js'
import { useReview } from './useReview.js'

const NO_LONGER_YOURS = ['UNAUTHENTICATED', 'FORBIDDEN', 'NOT_FOUND']

export interface Play {
  game: Readonly<Ref<Game | null>>
  /** For `<GameSurface v-bind="state" v-on="moves">`. Null until there is a game. */
  state: Readonly<Ref<PlayState | null>>
  moves: { guess: (text: string) => void; hint: (kind: HintKind) => void; giveUp: () => void }
  /** Why there is nothing to play, in words. */
  problem: Readonly<Ref<string | null>>
  /** Asks the server for a game, without showing it. A refusal is thrown. */
  request: (options: GameOptions) => Promise<Game>
  /** Shows the game that `find` gives, once the moves made so far are in. A refusal becomes `problem`. */
  open: (find: () => Promise<Game | null>) => Promise<void>
}

/**
 * One game being played: its moves go to the server in order, and it follows moves made elsewhere.
 * It gives way to a game started elsewhere if `belongsHere` says so.
 */
export function usePlay(belongsHere: (game: Game) => boolean, token?: string): Play {
  const { mutateWithRetry } = useApi(token)
  const enqueue = createQueue()
  const { game, replace, merge, mergeGuess, refusal } = useLiveGame(belongsHere, enqueue, report)
  const pending = ref<string[]>([])
  const notice = shallowRef<{ text: string } | null>(null)
  const problem = ref<string | null>(null)
  const opening = ref(0)
  const picture = usePicture()
  const review = useReview(game)

  watch(refusal, (latest) => latest && report(latest))
  watch([() => game.value?.id, () => game.value?.version], () => (notice.value = null), {
    flush: 'sync',
  })

  useEventListener('beforeunload', (event) => {
    if (pending.value.length > 0) event.preventDefault()
  })

  function report(error: unknown): void {
    if (NO_LONGER_YOURS.includes(codeOf(error) ?? '')) problem.value = t('game.noLongerYours')
    else notice.value = { text: messageOf(error) }
  }

  function move(send: (gameId: string) => Promise<void>): Promise<void> {
    // A key typed while the next game is on its way is meant for that game.
    const meantFor = opening.value > 0 ? undefined : game.value?.id
    return enqueue(async () => {
      if (game.value?.status !== 'IN_PROGRESS') return
      await send(meantFor ?? game.value.id)
    }).catch(report)
  }

  function guess(text: string): void {
    if (pending.value.includes(text)) return
    pending.value.push(text)
    void move(async (gameId) => {
      const reply = (await mutateWithRetry(GuessDocument, { gameId, text })).guess
      if (reply.outcome === 'REPEATED')
        notice.value = { text: t('game.message.repeated', { guess: reply.guess.text }) }
      await mergeGuess(gameId, reply)
    }).then(() => pending.value.shift())
  }

  async function open(find: () => Promise<Game | null>): Promise<void> {
    opening.value++
    await enqueue(async () => {
      await replace(await find())
      problem.value = null
    }).catch((error: unknown) => (problem.value = messageOf(error)))
    opening.value--
  }

  return {
    game,
    problem,
    open,
    request: async (options) =>
      (await mutateWithRetry(StartGameDocument, { options })).startGame.game,
    moves: {
      guess,
      hint: (kind) =>
        void move(async (gameId) =>
          merge((await mutateWithRetry(TakeHintDocument, { gameId, kind })).takeHint.game),
        ),
      giveUp: () =>
        void move(async (gameId) =>
          merge((await mutateWithRetry(GiveUpDocument, { gameId })).giveUp.game),
        ),
    },
    state: computed(() =>
      game.value && problem.value === null
        ? {
            game: game.value,
            pending: pending.value,
            notice: notice.value,
            isOpening: opening.value > 0,
            picture: picture.value,
            review: review.value,
          }
        : null,
    ),
  }
}
