import { noteSignOut } from '../../account/identity.js'
import { forgetPlayer } from '../../account/storage.js'
import { sendKeptMoves } from '../../game/kept-moves.js'
import { codeOf } from '../../graphql/errors.js'
import { SignOutDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'

/** Signs a pupil out, and asks for the next card. A refusal is thrown. */
export function useHandover(): (pupilId: string) => Promise<void> {
  const { mutateWithRetry } = useApi()
  return async (playerId) => {
    await sendKeptMoves()
    await mutateWithRetry(SignOutDocument, { playerId }).catch((error: unknown) => {
      if (codeOf(error) !== 'UNAUTHENTICATED') throw error
    })
    forgetPlayer()
    noteSignOut()
    // The page is loaded anew, so that nothing of theirs stays in its memory.
    location.replace('/join')
  }
}
