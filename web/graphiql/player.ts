async function send(query: string): Promise<unknown> {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query }),
  })
  return response.json()
}

/** Gives a newcomer a player and a game, so that every ready tab runs, in any order. */
export async function ensureGame(): Promise<void> {
  const { data } = (await send('{ me { currentGame { id } } }')) as {
    data?: { me: { currentGame: object | null } | null } | null
  }
  // With no data at all there may be a game, and starting another would forfeit it.
  if (data && !data.me?.currentGame) await send('mutation { startGame { game { id } } }')
}
