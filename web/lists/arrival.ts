// In memory only: from the address or the history, a reload would give the name a second time.
let expected: { listId: string; name: string } | undefined

/** The path of a list's play page, which will take this name instead of asking for one. */
export function arriveAs(listId: string, name: string): string {
  expected = { listId, name }
  return `/list/${listId}`
}

/** The name that was given on the way here, once. Empty if there was none. */
export function takeArrivalName(listId: string): string {
  const name = expected?.listId === listId ? expected.name.trim() : ''
  expected = undefined
  return name
}
