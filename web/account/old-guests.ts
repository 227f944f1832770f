// Before 2.0 a browser kept its guests' tokens, by list. They become its player's guests on the server.
import { client } from '../graphql/client.js'
import {
  AdoptGuestDocument,
  CreatePlayerDocument,
  MeDocument,
} from '../graphql/generated/operations.js'
import { request } from '../graphql/requests.js'

/** Each request is sent once, since the page waits. What fails is left for the next visit. */
export async function adoptOldGuests(keys: string[]): Promise<void> {
  const { me } = await request(client, 'query', MeDocument, {}, { isRepeatable: false })
  // They are not a pupil's, and must not be erased with a class.
  if (me?.className) return
  if (!me) await request(client, 'mutation', CreatePlayerDocument, {})

  const adoptAll = async (key: string): Promise<void> => {
    // Oldest first, as they joined.
    const guests = (JSON.parse(localStorage.getItem(key) ?? '[]') as { token: string }[]).reverse()
    for (const { token } of guests) await request(client, 'mutation', AdoptGuestDocument, { token })
    localStorage.removeItem(key)
  }
  await Promise.allSettled(keys.map(adoptAll))

  for (const key of Object.keys(sessionStorage).filter((key) => key.startsWith('hangman.seat.'))) {
    const seat = JSON.parse(sessionStorage.getItem(key) ?? '{}') as object
    sessionStorage.setItem(key, JSON.stringify({ ...seat, token: undefined }))
  }
}
