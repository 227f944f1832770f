// What anyone may see. It is built field by field, so a new secret is hidden unless added here.
import { viewClimb, type ClimbView } from './climb.js'
import { isEvil, type Game, type ListLabel } from './game.js'
import { languageOf } from './language.js'
import { messageOf } from './messages.js'
import { totalScore, type Player } from './player.js'
import { attemptsLeft, boardOf, spellingOf } from './puzzle.js'

export interface PlayerView extends Pick<Player, 'id' | 'name' | 'stats'> {
  readonly totalScore: number
  readonly isIdle: boolean
  /** Set where only the player will see it, who may read a name that is hidden from others. */
  readonly isOwn?: boolean
  /** That of the game beside which the name is shown. */
  readonly language?: string
}

type PublicFields =
  | 'id'
  | 'version'
  | 'status'
  | 'lastChange'
  | 'kind'
  | 'mode'
  | 'maxAttempts'
  | 'guesses'
  | 'hintsTaken'
  | 'clue'
  | 'category'
  | 'difficulty'
  | 'date'
  | 'position'
  | 'startedAt'

export interface GameView extends Pick<Game, PublicFields> {
  readonly wordNumber: number | null
  readonly board: string
  readonly message: string
  readonly attemptsLeft: number
  readonly hasHiddenClue: boolean
  readonly word: string | null
  readonly spelling: string | null
  readonly definition: string | null
  readonly climb: ClimbView | null
  readonly endedAt: string | null
  readonly totalScoreAtEnd: number | null
  readonly wordList: ListLabel
  readonly player: PlayerView
}

/** A game with its player as they stood at the same moment. */
export interface Snapshot {
  readonly game: Game
  readonly player: Player
}

export function viewPlayer({ id, name, stats, idleSince }: Player): PlayerView {
  return { id, name, stats, totalScore: totalScore(stats), isIdle: idleSince !== null }
}

export function viewGame({ game, player }: Snapshot): GameView {
  const isRevealed = game.status === 'WON' || game.status === 'LOST'
  return {
    id: game.id,
    version: game.version,
    status: game.status,
    lastChange: game.lastChange,
    kind: game.kind,
    mode: game.mode,
    board: boardOf(game, languageOf(game.list.language)),
    message: messageOf(game),
    attemptsLeft: attemptsLeft(game),
    maxAttempts: game.maxAttempts,
    guesses: game.guesses,
    hintsTaken: game.hintsTaken,
    clue: game.clue,
    // No more than asking for the clue tells for free. Evil mode sells none, whatever its word.
    hasHiddenClue: !isEvil(game) && game.clue === null && game.secret.hint !== null,
    word: isRevealed ? game.secret.word : null,
    spelling: isRevealed ? spellingOf(game.secret) : null,
    definition: isRevealed ? game.secret.definition : null,
    category: game.category,
    difficulty: game.difficulty,
    date: game.date,
    position: game.position,
    wordNumber: game.wordNumber ?? game.position,
    climb: viewClimb(game),
    startedAt: game.startedAt,
    endedAt: game.ending?.at ?? null,
    totalScoreAtEnd: game.ending?.totalScore ?? null,
    wordList: game.list,
    player: viewPlayer(player),
  }
}
