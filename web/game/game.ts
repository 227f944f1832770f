import type {
  Difficulty,
  GameChoicesQuery,
  GameFragment,
  GuessEffectFragment,
  HintKind,
  KeyFragment,
  OwnGameFragment,
} from '../graphql/generated/operations.js'
import type { Wording } from '../locales/wording.js'
import type { PictureName } from './picture/picture.js'
import { defaultList } from './word-lists.js'

export type Game = GameFragment &
  Partial<Pick<OwnGameFragment, 'hasHiddenClue'>> & {
    /** Comes with a game as it is opened, and not with each move. */
    player: { stats: { bestStreak?: number } }
  }

export interface Alphabet {
  keys: KeyFragment[]
  /** What people think of as one letter, but has a key for each half: the Dutch `ij`. */
  digraphs: string[]
}

export type PlayableGame = Game & Alphabet

/** What the keys and the word field need, whether of a game or of a room's board. */
export interface Puzzle extends Alphabet {
  board: string
  guesses: readonly { text: string; isHit: boolean }[]
  wordList: { language: string }
}

export const MOST_ATTEMPTS = 26

/** What a player can ask for, other than a guess. */
export type Action = HintKind | 'GIVE_UP' | 'NEXT_GAME'

/** Everything that the playing surface shows. */
export interface PlayState {
  game: PlayableGame
  /** Guesses that the server has yet to answer, oldest first. */
  pending: string[]
  pendingActions?: Action[]
  /** Why the last move changed nothing. A new function each time, even for the same words. */
  notice: Wording | null
  /** Whether another game is on its way. */
  isOpening: boolean
  picture: PictureName
}

/** The options for an ordinary game. Null leaves the choice to the server. */
export interface OrdinaryOptions {
  mode: 'CLASSIC' | 'EVIL'
  /** Left out until the player picks one. Version 1.0 stored null for the server's first list. */
  wordListId?: string | null
  category: string | null
  difficulty: Difficulty | null
  maxAttempts: number | null
}

export const DEFAULT_OPTIONS: Readonly<OrdinaryOptions> = {
  mode: 'CLASSIC',
  category: null,
  difficulty: null,
  maxAttempts: null,
}

/** The options without a list or category that the server does not have. */
export function fitOptions(
  options: OrdinaryOptions,
  { wordLists }: GameChoicesQuery,
): OrdinaryOptions {
  // With a category, null was a choice of that list. Alone, it was stored for every visitor.
  const chosen =
    options.wordListId === null && options.category
      ? wordLists[0]
      : wordLists.find(({ id }) => id === options.wordListId)
  const list = chosen ?? defaultList(wordLists)
  const category = list?.categories.find((name) => name === options.category)
  return { ...options, wordListId: chosen?.id, category: category ?? null }
}

export const isOver = (game: Game): boolean => game.status !== 'IN_PROGRESS'

export const isOrdinary = (game: Game): boolean => game.kind === 'ORDINARY'

/** Whether leaving the game for another would count as a loss. */
export const isAtStake = (game: Game): boolean =>
  !isOver(game) && game.guesses.length + game.hintsTaken.length > 0

export const advance = (game: PlayableGame, change: GuessEffectFragment): PlayableGame => ({
  ...game,
  ...change,
  player: { ...game.player, ...change.player },
})

const gamesPlayed = ({ player }: Game): number => player.stats.wins + player.stats.losses

/**
 * Replies and events overtake each other. This keeps the newer state of a game, the later of two
 * games if `mayReplace`, and the newer score either way.
 */
export function newest<State extends Game>(
  shown: State,
  incoming: State,
  mayReplace: boolean,
): State {
  if (incoming.player.id !== shown.player.id) return shown
  const isNewer =
    incoming.id === shown.id
      ? incoming.version > shown.version
      : mayReplace && incoming.startedAt >= shown.startedAt
  const { player } = gamesPlayed(incoming) >= gamesPlayed(shown) ? incoming : shown
  return { ...(isNewer ? incoming : shown), player }
}
