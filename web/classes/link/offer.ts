// A first class opens the sign-in link's dialog unasked, on the page that follows.
let isOffered = false

export const offerLink = (): void => void (isOffered = true)

export function takeLinkOffer(): boolean {
  const wasOffered = isOffered
  isOffered = false
  return wasOffered
}
