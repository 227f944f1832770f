import type { SceneFragment as Game } from '../generated/operations.js'
import { climbNewsOf } from './climb.js'
import { clueOf, definitionOf, titleOf } from './scene.js'

/** What has changed since the state before, as lines for a pipe or a screen reader. */
export function transcriptOf(game: Game, before?: Game): string {
  const isNew = game.id !== before?.id
  const lines = [
    isNew ? `${titleOf(game)} · total score ${game.player.totalScore}` : '',
    `${game.board}  ${game.message}`,
    isNew || game.clue !== before.clue ? clueOf(game) : '',
    definitionOf(game),
    isNew || game.status !== before.status ? climbNewsOf(game) : '',
  ]
  return lines.filter((line) => line !== '').join('\n')
}
