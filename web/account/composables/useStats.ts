import { type Ref, shallowRef, watch } from 'vue'
import {
  GameUpdatedDocument,
  HistoryDocument,
  type HistoryQuery,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { useTask } from '../../ui/useTask.js'
import { type Me, useMe } from './useMe.js'

interface Stats extends Pick<Me, 'me' | 'problem'> {
  /** The pages read so far, as one. */
  history: Readonly<Ref<HistoryQuery['myGames'] | undefined>>
  historyProblem: Readonly<Ref<string>>
  showOlder: () => Promise<void>
}

/** The player's record and history. Both are read again when a game ends elsewhere. */
export function useStats(): Stats {
  const { query } = useApi()
  const { me, problem, refresh } = useMe()
  const { outcome, run } = useTask()
  const history = shallowRef<HistoryQuery['myGames']>()

  const read = (before: typeof history.value): Promise<void> =>
    run(async () => {
      const { myGames } = await query(HistoryDocument, { after: before?.pageInfo.endCursor })
      history.value = { ...myGames, nodes: [...(before?.nodes ?? []), ...myGames.nodes] }
      return ''
    })

  watch(me, (player) => player && read(undefined))
  useUpdates(
    GameUpdatedDocument,
    'playerId',
    () => me.value?.id,
    ({ gameUpdated }) => {
      const { stats } = gameUpdated.player
      if (stats.wins !== me.value?.stats.wins || stats.losses !== me.value.stats.losses)
        void refresh()
    },
  )

  return { me, problem, history, historyProblem: outcome, showOlder: () => read(history.value) }
}
