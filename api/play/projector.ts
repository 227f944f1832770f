// A list's results as a class may see them on the wall. Nothing here leads to a word or a guess.
import type { ListLabel } from '../rules/game.js'
import { lettersOf } from '../rules/letters.js'
import { HIDDEN, type Status } from '../rules/puzzle.js'
import type { GameView } from '../rules/view.js'
import { cardIdOf } from './list-links.js'
import type { StandingView } from './results.js'
import type { ResultsUpdate } from './watching-results.js'

type ProjectedStanding = Pick<
  StandingView,
  'version' | 'name' | 'isRemoved' | 'progress' | 'wins'
> & { readonly cardId: string }

interface ProjectedBoard extends Pick<
  GameView,
  'version' | 'position' | 'attemptsLeft' | 'maxAttempts'
> {
  readonly cardId: string
  readonly status: Status
  readonly misses: number
  readonly lettersFound: readonly boolean[]
}

export interface ProjectorUpdate {
  readonly wordList: ListLabel | null
  readonly standings: readonly ProjectedStanding[]
  readonly boards: readonly ProjectedBoard[]
}

function projectStanding(standing: StandingView): ProjectedStanding {
  const { playerId, version, name, isRemoved, progress, wins } = standing
  return { cardId: cardIdOf(playerId), version, name, isRemoved, progress, wins }
}

function projectBoard(game: GameView): ProjectedBoard {
  const { version, position, status, attemptsLeft, maxAttempts } = game
  return {
    cardId: cardIdOf(game.player.id),
    version,
    position,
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

export function project({ wordList, standings, boards }: ResultsUpdate): ProjectorUpdate {
  return { wordList, standings: standings.map(projectStanding), boards: boards.map(projectBoard) }
}
