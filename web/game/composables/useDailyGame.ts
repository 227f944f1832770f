import { useIntervalFn } from '@vueuse/core'
import { computed, type Ref, shallowRef, watch } from 'vue'
import { identified, myId } from '../../account/identity.js'
import {
  GameByIdDocument,
  type ListChoiceFragment,
  RecentGamesDocument,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { localDate, untilMidnight } from '../daily.js'
import type { Game } from '../game.js'
import { defaultList } from '../word-lists.js'
import { useChoices } from './useChoices.js'
import { type Play, usePlay } from './usePlay.js'

interface DailyGame extends Play {
  /** The lists that have a daily word, one for each language. */
  lists: Readonly<Ref<ListChoiceFragment[]>>
  /** The time to the next word, or null once it is there. */
  countdown: Readonly<Ref<string | null>>
  /** Goes back to an earlier day's unfinished game, or else opens today's. */
  resume: () => Promise<void>
  openToday: () => Promise<void>
}

/**
 * Today's word in the language asked for, or else in the interface's. Midnight never takes a game
 * away: the next one waits until it is asked for.
 */
export function useDailyGame(askedFor: () => unknown): DailyGame {
  const { query } = useApi()
  const { available, knownChoices } = useChoices()
  const lists = computed(() => available.value?.wordLists.filter((list) => list.isBuiltIn) ?? [])
  const listId = computed(
    () =>
      (lists.value.find((list) => list.language === askedFor()) ?? defaultList(lists.value))?.id,
  )
  const play = usePlay((game) => game.kind === 'DAILY' && game.wordList.id === listId.value)
  const now = shallowRef(new Date())
  useIntervalFn(() => (now.value = new Date()), 1000)

  const countdown = computed(() =>
    localDate(now.value) > (play.game.value?.date ?? '') ? null : untilMidnight(now.value),
  )

  const startToday = (): Promise<Game> =>
    play.request({ mode: 'DAILY', wordListId: listId.value, date: localDate(new Date()) })

  async function findEarlier(): Promise<Game | null> {
    const { myGames } = await query(RecentGamesDocument, { listId: listId.value })
    const latest = myGames.nodes.find(({ date }) => date !== null)
    if (latest?.status !== 'IN_PROGRESS' || (latest.date ?? '') >= localDate(new Date()))
      return null
    return (await query(GameByIdDocument, { id: latest.id })).game
  }

  const resume = (): Promise<void> =>
    play.open(async () => {
      await Promise.all([knownChoices(), identified()])
      return (myId.value ? await findEarlier() : null) ?? startToday()
    })
  void resume()
  watch(listId, (_, before) => before && resume())

  return { ...play, lists, countdown, resume, openToday: () => play.open(startToday) }
}
