import { CommandError } from '../command-error.js'
import {
  InstalledListsDocument,
  MeDocument,
  StartGameDocument,
  UnfinishedGameDocument,
  type SceneFragment as Game,
  type GameOptions,
} from '../generated/operations.js'
import { ask, type Server } from '../server/api.js'
import { isRefusal } from '../server/replies.js'
import { recallToken, rememberToken } from './tokens.js'

/** Something, and what the player should be told about it. */
type Noted<Value> = Value & { readonly notice?: string }

async function isKnown(server: Server): Promise<boolean> {
  try {
    return (await ask(server, MeDocument, {})).me !== null
  } catch (error) {
    if (isRefusal(error, 'UNAUTHENTICATED')) return false
    throw error
  }
}

/** The token given, or the one remembered. With neither, the first game makes a player. */
export async function signIn(url: string, given?: string): Promise<Noted<{ server: Server }>> {
  const remembered = await recallToken(url)
  const server = { url, token: given ?? remembered }
  if (server.token === undefined) return { server }
  if (await isKnown(server)) {
    const isNew = server.token !== remembered
    return { server, notice: isNew ? await rememberToken(url, server.token) : undefined }
  }
  if (given === undefined) {
    return { server: { url }, notice: 'The server no longer knows you, so you are a new player.' }
  }
  throw new CommandError(`${url} does not know that token. Create one in Settings there.`)
}

async function asksForOrdinary(server: Server, options?: GameOptions): Promise<boolean> {
  if (options?.mode === 'DAILY') return false
  if (!options?.wordListId) return true
  const { wordLists } = await ask(server, InstalledListsDocument, {})
  return wordLists.some(({ id }) => id === options.wordListId)
}

/** The unfinished game, which a new one would turn into a loss; or else a new one. */
export async function openGame(
  server: Server,
  options?: GameOptions,
): Promise<Noted<{ server: Server; game: Game }>> {
  if (server.token !== undefined && (await asksForOrdinary(server, options))) {
    const game = (await ask(server, UnfinishedGameDocument, {})).myUnfinishedGame
    if (game) {
      if (options === undefined) return { server, game }
      if (game.guesses.length + game.hintsTaken.length > 0)
        return { server, game, notice: 'This game is unfinished. Your options apply to the next.' }
    }
  }

  const { game, token } = (await ask(server, StartGameDocument, { options })).startGame
  if (token === null) return { server, game }
  return { server: { ...server, token }, game, notice: await rememberToken(server.url, token) }
}
