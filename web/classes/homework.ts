// How far someone is with a list that was set, and when it is due.
import { createSharedComposable, useIntervalFn } from '@vueuse/core'
import { type Ref, ref } from 'vue'
import { formatDay } from '../locales/i18n.js'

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

/** A bare date would be read as midnight in Greenwich, which is the day before in America. */
export const formatDue = (dueOn: string): string =>
  formatDay(`${dueOn}T12:00`, { weekday: 'short' })

export function dayOf(moment: Date): string {
  const local = new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000)
  return local.toISOString().slice(0, 10)
}

/** The device's own date, as `dueOn` is written. */
export const useToday = createSharedComposable((): Readonly<Ref<string>> => {
  const today = ref(dayOf(new Date()))
  useIntervalFn(() => (today.value = dayOf(new Date())), CHECK_DAY_EVERY_MS)
  return today
})
