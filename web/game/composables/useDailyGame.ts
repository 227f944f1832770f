import { useIntervalFn } from '@vueuse/core'
import { computed, type Ref, shallowRef, watch } from 'vue'
import type { ListChoiceFragment } from '../../graphql/generated/operations.js'
import { localDate, untilMidnight } from '../daily.js'
import { defaultList } from '../word-lists.js'
import { useChoices } from './useChoices.js'
import { type Play, usePlay } from './usePlay.js'

interface DailyGame extends Play {
  /** The lists that have a daily word, one for each language. */
  lists: Readonly<Ref<ListChoiceFragment[]>>
  /** The time to the next word, or null once it is there. */
  countdown: Readonly<Ref<string | null>>
  openToday: () => Promise<void>
}

/**
 * Today's word in the language asked for, or else in the interface's. Midnight never takes a game
 * away: the next one waits until it is asked for.
 */
export function useDailyGame(askedFor: () => unknown): DailyGame {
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

  const openToday = (): Promise<void> =>
    play.open(async () => {
      await knownChoices()
      return play.request({ mode: 'DAILY', wordListId: listId.value, date: localDate(new Date()) })
    })
  void openToday()
  watch(listId, (_, before) => before && openToday())

  return { ...play, lists, countdown, openToday }
}
