import t from 'tap'
import { ref } from 'vue'
import { useCelebration } from '../game/celebration.js'
import type { Game } from '../game/game.js'

const gameOf = (status: string, currentStreak: number, bestStreak: number) =>
  ({
    id: 'one',
    kind: 'ORDINARY',
    status,
    player: { stats: { currentStreak, bestStreak } },
  }) as unknown as Game

t.test('a streak is a new best from three wins, and not when it only equals the old', async (t) => {
  for (const [streak, best, isBest] of [
    [2, 1, false],
    [3, 2, true],
    [4, 5, false],
    [5, 5, false],
    [6, 5, true],
  ] as const) {
    const game = ref(gameOf('IN_PROGRESS', streak - 1, best))
    const celebration = useCelebration(() => game.value)
    game.value = gameOf('WON', streak, Math.max(streak, best))
    t.same(celebration.value, { streak, isBest }, `${streak} after a best of ${best}`)
  }
})
