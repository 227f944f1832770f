// A run of words on one pool of attempts. A player has one climb on each installed list.
import * as rules from '../../rules/climb.js'
import type { ClimbTerms, Game } from '../../rules/game.js'
import { Refusal } from '../../rules/refusal.js'
import { viewGame, type GameView } from '../../rules/view.js'
import { findGame } from '../../store/games.js'
import { climbGamesUpTo, latestClimbGame, wordsMet } from '../../store/history.js'
import { slopeOf } from '../../words/slopes.js'
import type { WordList } from '../../words/word-list.js'
import { getList } from '../lists.js'
import type { Services } from '../services.js'
import { refuseOptions, type Kind } from './kind.js'

/** The last word dealt in any of the player's climbs, if that climb can go on. */
export async function getClimbUnderWay(
  { database, catalogue }: Services,
  playerId: string,
): Promise<GameView | null> {
  const latest = await latestClimbGame(database, playerId, null)
  const game = latest && viewGame(latest)
  return game?.climb?.isOver === false && catalogue.find(game.wordList.id) ? game : null
}

/** A climb's words from its first up to this one. None if it is not a word of this player's climb. */
export async function getClimbWords(
  { database }: Services,
  playerId: string,
  gameId: string,
): Promise<GameView[]> {
  const { game } = (await findGame(database, gameId)) ?? {}
  if (!game?.climb || game.playerId !== playerId) return []
  const games = await climbGamesUpTo(database, game, game.climb.wordsBelow.length + 1)
  return games.map(viewGame).reverse()
}

async function readList(
  services: Services,
  listId: string | null,
  playerId: string | null,
): Promise<WordList> {
  const { catalogue } = services
  if (listId === null) {
    const underWay = playerId === null ? null : await getClimbUnderWay(services, playerId)
    return catalogue.get(underWay?.wordList.id ?? null)
  }
  const list = catalogue.find(listId)
  if (list) return list
  const reason = (await getList(services, listId)) ? 'CONFLICTING_ARGUMENTS' : 'UNKNOWN_LIST'
  throw new Refusal(reason, 'Only an installed list can be climbed. See wordLists.')
}

/** Above the last word if the climb goes on from there, and else at the foot. */
function footholdAfter(
  last: Game | null,
  list: WordList,
  best: number,
): { climb: ClimbTerms; maxAttempts: number } {
  // The list may have changed since the last word.
  const summit = Math.min(list.size, rules.HIGHEST_SUMMIT)
  const { height = 0, nextAttempts = null } = (last && rules.viewClimb(last)) ?? {}
  const evilWordsMet = rules.evilWordsMetAfter(last)
  if (!last?.climb || nextAttempts === null || height >= summit) {
    return {
      climb: { wordsBelow: [], evilWordsMet, summit, previousBest: best },
      maxAttempts: rules.FULL_POOL,
    }
  }
  const wordsBelow = [...last.climb.wordsBelow, last.secret.word]
  return { climb: { ...last.climb, wordsBelow, evilWordsMet, summit }, maxAttempts: nextAttempts }
}

export const climb: Kind = {
  resumes: true,
  audience: null,

  async plan(services, options, playerId) {
    refuseOptions(options, ['category', 'difficulty', 'maxAttempts', 'date'], 'The Climb')
    const list = await readList(services, options.wordListId, playerId)
    const ranked = await list.ranked()
    const slope = slopeOf(services.catalogue, list)
    const { label } = list

    return {
      track: `climb ${label.id}`,
      async deal(sql, { id, stats }) {
        const last = await latestClimbGame(sql, id, label.id)
        const foothold = footholdAfter(last?.game ?? null, list, stats.bestClimb ?? 0)
        const { wordsBelow } = foothold.climb
        const met = await wordsMet(sql, id, label.id, rules.WORDS_REMEMBERED)
        const next = rules.nextWord(ranked, slope, { wordsBelow, met }, services.random)
        const { entry, category } = next
        const mode = next.isEvil ? 'EVIL' : 'CLIMB'
        const position = wordsBelow.length + 1
        return { entry, terms: { ...foothold, list: label, mode, category, position } }
      },
    }
  },

  countEnd(_sql, game, stats) {
    const height = rules.viewClimb(game)?.height ?? 0
    return { ...stats, bestClimb: Math.max(stats.bestClimb ?? 0, height) }
  },
}
