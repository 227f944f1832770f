import { computed, type Ref, ref, watchEffect } from 'vue'
import { type Game, isOver } from './game.js'
import { KINDS } from './kinds.js'

/** How much there is to cheer about a win. */
export interface Celebration {
  streak: number
  /** Whether this win made the streak the player's longest. */
  isBest: boolean
}

/** The streaks at which a celebration gains something new. */
const TIERS = [3, 5, 10] as const

export const tierOf = ({ streak }: Celebration): number =>
  TIERS.filter((least) => streak >= least).length

/** Undefined unless the game is won. */
export function useCelebration(getGame: () => Game): Readonly<Ref<Celebration | undefined>> {
  // Afterwards, the statistics alone cannot tell a new best from one that was only equalled.
  const before = ref<{ id: string; best: number }>()
  watchEffect(() => {
    const game = getGame()
    const best = game.player.stats.bestStreak
    if (!isOver(game) && best !== undefined) before.value = { id: game.id, best }
  })

  return computed(() => {
    const { id, kind, status, player } = getGame()
    if (status !== 'WON') return undefined
    const stat = KINDS[kind].streak
    const streak = Math.max(player.stats[stat], 1)
    const best = stat === 'currentStreak' && before.value?.id === id ? before.value.best : Infinity
    return { streak, isBest: streak >= TIERS[0] && streak > best }
  })
}
