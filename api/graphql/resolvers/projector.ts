// A list's results as a class may see them on the wall. Nothing here leads to a word or a guess.
import { tileIdOf } from '../../play/list-links.js'
import type { StandingView } from '../../play/results.js'
import { lettersOf } from '../../rules/letters.js'
import { HIDDEN } from '../../rules/puzzle.js'
import type { GameView } from '../../rules/view.js'
import type { ProjectedBoard, ProjectedStanding } from '../generated/types.js'

export function projectStanding(standing: StandingView): ProjectedStanding {
  const { playerId, version, name, isRemoved, progress, wins } = standing
  return { tileId: tileIdOf(playerId), version, name, isRemoved, progress, wins }
}

export function projectBoard(game: GameView): ProjectedBoard {
  const { version, position, wordNumber, status, attemptsLeft, maxAttempts } = game
  return {
    tileId: tileIdOf(game.player.id),
    version,
    position,
    wordNumber,
    status,
    attemptsLeft,
    maxAttempts,
    misses: game.guesses.filter(({ isHit }) => !isHit).length,
    // Spaces and punctuation would give a phrase away.
    lettersFound: [...game.board]
      .filter((character) => character === HIDDEN || lettersOf(character).length > 0)
      .map((character) => character !== HIDDEN),
  }
}
