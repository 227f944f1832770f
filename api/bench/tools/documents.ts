// What every server is asked, the product and its peers alike.
import type { GameView, PlayerView } from '../../rules/view.js'

const GAME = `id version status board message attemptsLeft word
  guesses { text kind isHit } player { id totalScore }`

type Fields =
  'id' | 'version' | 'status' | 'board' | 'message' | 'attemptsLeft' | 'word' | 'guesses'

export interface Game extends Pick<GameView, Fields> {
  readonly player: Pick<PlayerView, 'id' | 'totalScore'>
}

export interface Started {
  readonly startGame: { readonly token: string | null; readonly game: Game }
}

export interface Guessed {
  readonly guess: { readonly outcome: string; readonly game: Game }
}

export const START = `mutation ($options: GameOptions) {
  startGame(options: $options) { token game { ${GAME} } }
}`

export const GUESS = `mutation ($gameId: ID, $text: String!) {
  guess(gameId: $gameId, text: $text) { outcome game { ${GAME} } }
}`

export const WATCH = `subscription ($playerId: ID) { gameUpdated(playerId: $playerId) { ${GAME} } }`

export const HISTORY = `{ myGames(first: 20) { nodes { ${GAME} } pageInfo { endCursor } } }`

export const REVIEW = `query ($id: ID!) {
  game(id: $id) { review { solverMisses steps { candidates hitChance bestLetter } } }
}`
