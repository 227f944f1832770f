import { useIntervalFn } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { localDate, untilMidnight } from '../daily.js'
import { type Play, usePlay } from './usePlay.js'

interface DailyGame extends Play {
  /** The time to the next word, or null once it is there. */
  countdown: Readonly<Ref<string | null>>
  openToday: () => Promise<void>
}

/** Today's word. Midnight never takes a game away: the next one waits until it is asked for. */
export function useDailyGame(): DailyGame {
  const play = usePlay((game) => game.kind === 'DAILY')
  const now = shallowRef(new Date())
  useIntervalFn(() => (now.value = new Date()), 1000)

  const countdown = computed(() =>
    localDate(now.value) > (play.game.value?.date ?? '') ? null : untilMidnight(now.value),
  )

  const openToday = (): Promise<void> =>
    play.open(() => play.request({ mode: 'DAILY', date: localDate(new Date()) }))
  void openToday()

  return { ...play, countdown, openToday }
}
