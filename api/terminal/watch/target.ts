import { CommandError } from '../command-error.js'
import { SubjectsDocument } from '../generated/operations.js'
import { ask } from '../server/api.js'

const WATCH_PATH = /^\/watch\/(?:game|player)\/([^/]+)\/?$/

export interface Target {
  readonly url: string
  readonly subject: { readonly gameId: string } | { readonly playerId: string }
  readonly hasGame: boolean
}

/** An id, or a link with its server's address. */
export function parseTarget(text: string): { id: string; url?: string } {
  if (!text.includes('/')) return { id: text.trim() }
  const link = URL.canParse(text) ? new URL(text) : undefined
  const id = link?.protocol.startsWith('http') ? WATCH_PATH.exec(link.pathname)?.[1] : undefined
  if (link && id !== undefined) return { id, url: link.origin }
  throw new CommandError(
    'That is not a watch link, such as https://hangman.example/watch/player/ID. An id alone will do too.',
  )
}

/** An id does not say whether it is a game's or a player's, so the server is asked. */
export async function findTarget(url: string, id: string): Promise<Target> {
  const { game, player } = await ask({ url }, SubjectsDocument, { id })
  if (game) return { url, subject: { gameId: id }, hasGame: true }
  if (player) return { url, subject: { playerId: id }, hasGame: player.currentGame !== null }
  throw new CommandError(`${url} has no game or player with the id "${id}".`)
}
