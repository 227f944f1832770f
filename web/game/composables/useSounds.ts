import { type Ref, watch } from 'vue'
import { useTunes } from '../../ui/sound.js'
import { type Celebration, tierOf } from '../celebration.js'
import type { Game } from '../game.js'

/** Sounds each move as it shows. A game that is only opened makes no sound. */
export function useSounds(
  getGame: () => Game,
  celebration: Readonly<Ref<Celebration | undefined>>,
): void {
  const play = useTunes()
  watch(getGame, ({ id, status, guesses }, before) => {
    if (id !== before.id || before.status !== 'IN_PROGRESS') return
    const win = celebration.value
    if (win) play('won', tierOf(win) + Number(win.isBest))
    else if (status === 'LOST') play('lost')
    else if (guesses.length > before.guesses.length) play(guesses.at(-1)?.isHit ? 'hit' : 'miss')
  })
}
