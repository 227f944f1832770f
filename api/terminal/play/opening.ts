import { CommandError } from '../command-error.js'
import {
  MeDocument,
  StartGameDocument,
  UnfinishedGameDocument,
  type SceneFragment as Game,
  type GameOptions,
} from '../generated/operations.js'
import { ask, isRefusal, type Server } from '../server/api.js'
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

/** The game that starting one with these options would end. Those of other kinds are resumed. */
async function findGameAtStake(server: Server, options: GameOptions = {}): Promise<Game | null> {
  const { mode = 'CLASSIC', wordListId } = options
  if (server.token === undefined || (mode !== 'CLASSIC' && mode !== 'EVIL')) return null
  const game = (await ask(server, UnfinishedGameDocument, { wordListId })).myUnfinishedGame
  return game?.kind === 'ORDINARY' ? game : null
}

/** The unfinished game, which a new one would turn into a loss; or else a new one. */
export async function openGame(
  server: Server,
  options?: GameOptions,
): Promise<Noted<{ server: Server; game: Game }>> {
  const unfinished = await findGameAtStake(server, options)
  if (unfinished && options === undefined) return { server, game: unfinished }
  if (unfinished && unfinished.guesses.length + unfinished.hintsTaken.length > 0) {
    const notice = 'This game is unfinished. Your options apply to the next.'
    return { server, game: unfinished, notice }
  }

  const { game, token } = (await ask(server, StartGameDocument, { options })).startGame
  if (token === null) return { server, game }
  return { server: { ...server, token }, game, notice: await rememberToken(server.url, token) }
}
