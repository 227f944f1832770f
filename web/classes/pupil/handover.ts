import { leavingPupil, noteSignOut } from '../../account/identity.js'
import { forgetPlayer } from '../../account/storage.js'
import { sendKeptMoves } from '../../game/kept-moves.js'
import { client } from '../../graphql/client.js'
import { codeOf } from '../../graphql/errors.js'
import { SignOutDocument } from '../../graphql/generated/operations.js'
import { request } from '../../graphql/requests.js'

/** Throws if the server cannot be told. It stays to be done, even if the tab is closed. */
export async function signOutPupil(playerId: string, isRepeatable: boolean): Promise<void> {
  leavingPupil.value = playerId
  await sendKeptMoves()
  try {
    await request(client, 'mutation', SignOutDocument, { playerId }, { isRepeatable })
  } catch (error) {
    // Someone else has signed in since, and what the browser keeps is theirs.
    if (codeOf(error) === 'FORBIDDEN') {
      leavingPupil.value = null
      return
    }
    if (codeOf(error) !== 'UNAUTHENTICATED') throw error
  }
  leavingPupil.value = null
  forgetPlayer()
  noteSignOut()
}

/** Signs a pupil out, and asks for the next card. */
export async function handOver(pupilId: string): Promise<void> {
  await signOutPupil(pupilId, true)
  // The page is loaded anew, so that nothing of theirs stays in its memory.
  location.replace('/join')
}
