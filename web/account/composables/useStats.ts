import { computed, nextTick, type Ref, shallowReactive, shallowRef, watch } from 'vue'
import { messageOf } from '../../graphql/errors.js'
import {
  HistoryDocument,
  type HistoryQuery,
  HistoryUpdatedDocument,
  type PastGameFragment,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { useWording } from '../../locales/wording.js'
import { usePage } from '../../ui/page.js'
import { type Me, useMe } from './useMe.js'

type Page = HistoryQuery['myGames']

/** What this page's entry in the browser's history holds. The router saves `scroll`. */
interface Place {
  pageCount?: number
  scroll?: ScrollToOptions | false | null
}

interface Stats extends Pick<Me, 'me' | 'problem'> {
  games: Readonly<Ref<PastGameFragment[]>>
  hasOlder: Readonly<Ref<boolean>>
  historyProblem: Readonly<Ref<string>>
  showOlder: () => Promise<void>
}

/** The player's record and history, which follow play elsewhere. Back returns to the same place. */
export function useStats(): Stats {
  const { query } = useApi()
  const { me, problem, refresh } = useMe()
  const { enqueue } = usePage()
  const place = history.state as Place
  const pages = shallowRef<Page[]>([])
  const updates = shallowReactive(new Map<string, PastGameFragment>())
  const historyProblem = useWording()
  const hasOlder = computed(() => pages.value.at(-1)?.pageInfo.hasNextPage ?? false)
  let pageCount = place.pageCount ?? 1
  let isReloadWaiting = false

  const games = computed(() =>
    pages.value
      .flatMap(({ nodes }) => nodes)
      .map((game) => {
        const update = updates.get(game.id)
        return update && update.version > game.version ? update : game
      }),
  )

  async function readAfter(kept: Page[]): Promise<void> {
    const read = [...kept]
    try {
      while (read.length < pageCount && read.at(-1)?.pageInfo.hasNextPage !== false) {
        const after = read.at(-1)?.pageInfo.endCursor
        read.push((await query(HistoryDocument, { after })).myGames)
      }
      pages.value = read
      historyProblem.value = undefined
    } catch (error) {
      historyProblem.value = () => messageOf(error)
    }
  }

  /** A bot may end games faster than they can be read, so those that wait share one reading. */
  function reload(): void {
    if (isReloadWaiting) return
    isReloadWaiting = true
    void enqueue(async () => {
      isReloadWaiting = false
      await Promise.all([readAfter([]), refresh()])
    })
  }

  function showOlder(): Promise<void> {
    pageCount = pages.value.length + 1
    history.replaceState({ ...(history.state as Place), pageCount }, '')
    return enqueue(() => readAfter(pages.value))
  }

  async function open(): Promise<void> {
    await readAfter([])
    await nextTick()
    // The router tried this when there was nothing to scroll.
    if (place.scroll) scrollTo(place.scroll)
  }

  watch(
    () => me.value?.id,
    (id) => id && enqueue(open),
  )
  useUpdates(
    HistoryUpdatedDocument,
    'playerId',
    () => me.value?.id,
    ({ gameUpdated: game }, isAfterGap) => {
      const shown = games.value.find(({ id }) => id === game.id)
      if (isAfterGap || shown?.status !== game.status) reload()
      else updates.set(game.id, game)
    },
  )

  return { me, problem, games, hasOlder, historyProblem, showOlder }
}
