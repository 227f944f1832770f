import type { Caller } from '../../play/players.js'
import type { CallerContext } from '../context.js'

interface Acted {
  readonly playerId: string
  /** Null unless the player is new. */
  readonly token: string | null
}

/** For what makes a player of a caller who is none: counts the newcomer, and sets their cookie. */
export async function welcoming<Result extends Acted>(
  { session, allowances, client }: CallerContext,
  act: (caller: Caller | null) => Promise<Result>,
): Promise<Result> {
  const caller = await session.caller()
  if (!caller) await allowances.countNewPlayer(client)
  const result = await act(caller)
  const { playerId, token } = result
  if (token !== null) await session.welcome({ playerId, token })
  return result
}
