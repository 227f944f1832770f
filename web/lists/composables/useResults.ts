import { useIntervalFn, useTimeoutFn } from '@vueuse/core'
import { computed, onScopeDispose, type Ref, shallowRef } from 'vue'
import { isConnectionLost, socket } from '../../graphql/connection.js'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  ListGameUpdatedDocument,
  type ListLabelFragment,
  ResultsDocument,
} from '../../graphql/generated/operations.js'
import { createQueue } from '../../graphql/queue.js'
import { useApi } from '../../graphql/useApi.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { type ListGame, readAllPages } from '../games.js'
import { type Standing, standingsOf } from '../standings.js'

const READ_AGAIN_MS = 30_000
const REDRAW_AFTER_MS = 100

interface Results {
  /** Undefined until known, null if there is no such list. */
  list: Readonly<Ref<ListLabelFragment | null | undefined>>
  standings: Readonly<Ref<Standing[]>>
  problem: Readonly<Ref<string | undefined>>
}

/** Every game on a shared list, kept up to date. */
export function useResults(resultsId: string): Results {
  const { query } = useApi()
  // One read at a time: urql would answer a second with the first one's older reply.
  const enqueue = createQueue()
  const list = shallowRef<ListLabelFragment | null>()
  const games = new Map<string, ListGame>()
  const shown = shallowRef<ListGame[]>([])
  const failure = shallowRef<unknown>()

  function keep(game: ListGame): void {
    if (game.version >= (games.get(game.id)?.version ?? 0)) games.set(game.id, game)
  }

  const show = (): void => void (shown.value = [...games.values()])
  // Redrawing for each guess of a whole class would leave a slow computer ever further behind.
  const redraw = useTimeoutFn(show, REDRAW_AFTER_MS, { immediate: false })

  function receive(game: ListGame): void {
    keep(game)
    if (!redraw.isPending.value) redraw.start()
  }

  async function read(): Promise<void> {
    const vanished = new Set(games.keys())
    let label: ListLabelFragment | null = null
    const found = await readAllPages(async (after) => {
      const page = await query(ResultsDocument, { id: resultsId, after })
      label = page.resultsList
      return page.results
    })
    for (const game of found) {
      keep(game)
      vanished.delete(game.id)
    }
    for (const id of vanished) games.delete(id)
    list.value = label
    show()
  }

  const refresh = (): void =>
    void enqueue(read).then(
      () => (failure.value = undefined),
      (error: unknown) => (failure.value = error),
    )

  const { refusal } = useUpdates(
    ListGameUpdatedDocument,
    'resultsId',
    () => resultsId,
    ({ gameUpdated }) => receive(gameUpdated),
  )
  // No update tells of a game that ended while the socket was down, a new name or a deleted player.
  onScopeDispose(socket.on('connected', refresh))
  useIntervalFn(() => {
    if (!isConnectionLost.value) refresh()
  }, READ_AGAIN_MS)
  refresh()

  return {
    list: computed(() => (codeOf(refusal.value) === 'NOT_FOUND' ? null : list.value)),
    standings: computed(() => (list.value ? standingsOf(shown.value, list.value.language) : [])),
    problem: computed(() => {
      const error = failure.value ?? refusal.value
      return error === undefined ? undefined : messageOf(error)
    }),
  }
}
