import { t } from '../locales/i18n.js'
import { byPosition, isWon, type ListGame, missesIn } from './games.js'

/** How one player is doing on a list. */
export interface Standing {
  playerId: string
  /** Unlike any other player's. */
  name: string
  latest: ListGame
  /** Their finished games, by word. */
  finished: Map<string, ListGame>
  wins: number
  misses: number
  hints: number
}

const sum = (amounts: number[]): number => amounts.reduce((total, amount) => total + amount, 0)

function standingOf(name: string, latest: ListGame, games: ListGame[]): Standing {
  const finished = new Map(games.flatMap((game) => (game.word === null ? [] : [[game.word, game]])))
  const counted = [...finished.values()]
  return {
    playerId: latest.player.id,
    name,
    latest,
    finished,
    wins: counted.filter(isWon).length,
    misses: sum(counted.map(missesIn)),
    hints: sum(counted.map(({ hintsTaken }) => hintsTaken.length)),
  }
}

/** Each player's games, the players in the order in which they joined. */
function groupByPlayer(games: ListGame[]): ListGame[][] {
  const groups = new Map<string, ListGame[]>()
  for (const game of games.toSorted((a, b) => (a.startedAt < b.startedAt ? -1 : 1))) {
    const group = groups.get(game.player.id) ?? []
    groups.set(game.player.id, group)
    group.push(game)
  }
  return [...groups.values()]
}

/** One for each player, by name. The second Sam to join is "Sam (2)". */
export function standingsOf(games: ListGame[], language: string): Standing[] {
  const standings = new Map<string, Standing>()
  for (const played of groupByPlayer(games)) {
    const latest = played.reduce((a, b) => (byPosition(a, b) > 0 ? a : b))
    const given = latest.player.name ?? t('lists.noName')
    let name = given
    for (let nth = 2; standings.has(name); nth++) name = `${given} (${nth})`
    standings.set(name, standingOf(name, latest, played))
  }
  const collator = new Intl.Collator(language, { numeric: true })
  return [...standings.values()].sort((a, b) => collator.compare(a.name, b.name))
}

/** The words that anyone has finished. The rest are still the author's secret. */
export function wordsPlayed(standings: Standing[], language: string): string[] {
  const words = new Set(standings.flatMap(({ finished }) => [...finished.keys()]))
  const collator = new Intl.Collator(language)
  return [...words].sort((a, b) => collator.compare(a, b))
}
