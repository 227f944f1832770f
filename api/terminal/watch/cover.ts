import type { SceneFragment as Game } from '../generated/operations.js'
import { titleOf } from '../view/scene.js'
import { paragraph } from '../view/text.js'
import type { Target } from './target.js'

const HIDDEN = 'This daily word can still be played, so it is hidden. Add --reveal to see it.'

/** Whether it is a daily word whose day has not ended on this computer. */
const isStillOpen = ({ date }: Game): boolean =>
  date !== null && new Date() <= new Date(`${date}T23:59:59.999`)

export const hidingDailyWord = (target: Target<Game>): Target<Game> => ({
  ...target,
  scene: (game, width, notice) =>
    isStillOpen(game)
      ? [...paragraph(titleOf(game), width, 'bold'), '', ...paragraph(notice ?? HIDDEN, width)]
      : target.scene(game, width, notice),
  transcript(game, before) {
    if (!isStillOpen(game)) return target.transcript(game, before)
    return game.id === before?.id ? '' : `${titleOf(game)}\n${HIDDEN}`
  },
})
