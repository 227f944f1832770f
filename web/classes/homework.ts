// How far someone is with a list that was set, and when it is due.
import { createSharedComposable, useIntervalFn } from '@vueuse/core'
import { type Ref, ref } from 'vue'
import { localDate, spellDate } from '../game/daily.js'

const CHECK_DAY_EVERY_MS = 30_000

export type Stage = 'notBegun' | 'underWay' | 'finished'

export interface Homework {
  wordList: { size: number | null }
  dueOn: string | null
}

export function stageOf({ wordList }: Homework, standing?: { progress: number } | null): Stage {
  if (!standing) return 'notBegun'
  return standing.progress < (wordList.size ?? 0) ? 'underWay' : 'finished'
}

export const isLate = ({ dueOn }: Homework, stage: Stage, today: string): boolean =>
  stage !== 'finished' && dueOn !== null && dueOn < today

export const formatDue = (dueOn: string): string => spellDate(dueOn, { weekday: 'short' })

/** The device's own date, as `dueOn` is written. */
export const useToday = createSharedComposable((): Readonly<Ref<string>> => {
  const today = ref(localDate(new Date()))
  useIntervalFn(() => (today.value = localDate(new Date())), CHECK_DAY_EVERY_MS)
  return today
})
