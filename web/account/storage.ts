const DEVICE_SETTINGS = ['theme', 'picture', 'keyOrder', 'sound', 'language']
/** What the browser keeps for the device, and guests who await `adoptOldGuests`. The rest goes with its player. */
const KEPT = [...DEVICE_SETTINGS, 'player', 'signIn', 'guests']

function isThePlayers(key: string): boolean {
  const [prefix, name = ''] = key.split('.')
  return prefix === 'hangman' && !KEPT.includes(name)
}

/** Clears what a player who has left would otherwise pass on to the next. */
export function forgetPlayer(): void {
  try {
    for (const storage of [localStorage, sessionStorage]) {
      for (const key of Object.keys(storage).filter(isThePlayers)) storage.removeItem(key)
    }
  } catch {
    // Storage is blocked, and so holds nothing.
  }
}
