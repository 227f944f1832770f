import type { ListGameFragment, ListGamesFragment } from '../graphql/generated/operations.js'

export type ListGame = ListGameFragment

export const missesIn = ({ guesses }: ListGame): number =>
  guesses.filter(({ isHit }) => !isHit).length

export const isWon = ({ status }: ListGame): boolean => status === 'WON'

export const byPosition = (a: ListGame, b: ListGame): number =>
  (a.position ?? 0) - (b.position ?? 0)

/** The games of every page, newest first. */
export async function readAllPages(
  readPage: (after: string | null) => Promise<ListGamesFragment | null>,
): Promise<ListGame[]> {
  const games: ListGame[] = []
  let after: string | null = null
  do {
    const page = await readPage(after)
    games.push(...(page?.nodes ?? []))
    after = page?.pageInfo.hasNextPage ? page.pageInfo.endCursor : null
  } while (after !== null)
  return games
}
