import { CommandError } from '../command-error.js'
import {
  GameUpdatedDocument,
  RoomSubjectDocument,
  RoomUpdatedDocument,
  SubjectsDocument,
  type GameUpdatedSubscriptionVariables,
  type RoomSceneFragment as Room,
  type SceneFragment as Game,
} from '../generated/operations.js'
import { ask } from '../server/api.js'
import type { Subscription } from '../server/follow.js'
import { roomSceneOf, roomTranscriptOf } from '../view/room.js'
import { sceneOf, transcriptOf } from '../view/scene.js'

const PATHS = [
  /^\/watch\/(?:game|player)\/([^/]+)\/?$/,
  /^\/room\/([^/]+)(?:\/screen|\/overlay)?\/?$/,
]

/** Something to follow, and how to show it. */
export interface Target<State> extends Subscription {
  readonly scene: (state: State, width: number, notice?: string) => string[]
  readonly transcript: (state: State, before?: State) => string
  /** What to say while there is no state, if that may last. */
  readonly waiting?: string
  /** What to say when it goes, if that is how it ends. */
  readonly farewell?: string
}

/** An id, or a link with its server's address. */
export function parseTarget(text: string): { id: string; url?: string } {
  if (!text.includes('/')) return { id: text.trim() }
  const link = URL.canParse(text) ? new URL(text) : undefined
  const path = link?.protocol.startsWith('http') ? link.pathname : ''
  const [id] = PATHS.flatMap((pattern) => pattern.exec(path)?.[1] ?? [])
  if (link && id !== undefined) return { id, url: link.origin }
  throw new CommandError(
    "That is not a watch link, such as https://hangman.example/watch/player/ID, or a room's. An id alone will do too.",
  )
}

export async function findGames(url: string, id: string): Promise<Target<Game> | null> {
  const { game, player } = await ask({ url }, SubjectsDocument, { id })
  if (!game && !player) return null
  const variables: GameUpdatedSubscriptionVariables = game ? { gameId: id } : { playerId: id }
  const isWaiting = player?.currentGame === null
  return {
    url,
    document: GameUpdatedDocument,
    variables,
    scene: sceneOf,
    transcript: transcriptOf,
    waiting: isWaiting ? 'No game yet. It will show here as soon as one starts.' : undefined,
  }
}

export async function findRoom(url: string, id: string): Promise<Target<Room> | null> {
  const found = await ask({ url }, RoomSubjectDocument, { id })
  if (!found.room) return null
  const serverLead = Date.parse(found.server.now) - Date.now()
  return {
    url,
    document: RoomUpdatedDocument,
    variables: { roomId: id },
    scene: (room, width, notice) => roomSceneOf(room, width, Date.now() + serverLead, notice),
    transcript: roomTranscriptOf,
    farewell: 'The room has closed.',
  }
}
