import { useEventListener } from '@vueuse/core'
import { computed, type Ref, shallowReactive, watch } from 'vue'
import { localDate } from '../game/daily.js'
import type { Game } from '../game/game.js'
import { DailyGamesDocument } from '../graphql/generated/operations.js'
import { useApi } from '../graphql/useApi.js'

interface Cover {
  /** Undefined while it is not known, when the game must not show either. */
  isCovered: Readonly<Ref<boolean | undefined>>
  uncover: () => void
}

/** Whether it is a daily word whose day has not passed here. */
export const isStillOpen = ({ date }: Game): boolean =>
  date !== null && date >= localDate(new Date())

/** Covers a daily word that the watcher could still play, until they have or they ask to see it. */
export function useCover(game: Readonly<Ref<Game | null>>): Cover {
  const { query } = useApi()
  const covered = shallowReactive(new Map<string, boolean>())

  const key = computed(() =>
    game.value && isStillOpen(game.value)
      ? `${game.value.date ?? ''} ${game.value.wordList.id}`
      : null,
  )

  async function check(): Promise<void> {
    const [word, watched] = [key.value, game.value]
    if (word === null || !watched?.date || covered.get(word) === false) return
    // If the watcher's games cannot be read, the cover is the safe side.
    const mine = await query(DailyGamesDocument, { month: watched.date }).catch(() => undefined)
    const own = mine?.myDailyGames.find(({ date, wordList }) => `${date} ${wordList.id}` === word)
    const isSafe = own !== undefined && (own.id === watched.id || own.status !== 'IN_PROGRESS')
    if (covered.get(word) !== false) covered.set(word, !isSafe)
  }
  watch(key, check, { immediate: true })
  // They may have played it in another tab.
  useEventListener('focus', check)

  return {
    isCovered: computed(() => key.value !== null && covered.get(key.value)),
    uncover() {
      if (key.value !== null) covered.set(key.value, false)
    },
  }
}
