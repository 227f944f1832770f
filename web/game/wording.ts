import { capitalise, formatSigned, t } from '../locales/i18n.js'
import { asWord, inLanguage } from '../locales/tagging.js'
import type { Game } from './game.js'
import { isEvil, KINDS } from './kinds.js'
import { listName } from './word-lists.js'

/** The last move in a game that goes on. */
export function describeChange(
  { lastChange, guesses, wordList }: Game,
  namesWrongWord = true,
): string {
  const guess = guesses.at(-1)
  if (lastChange === 'CLUE_TAKEN') return t('game.message.clueTaken')
  if (lastChange === 'RESUMED') return t('game.message.resumed')
  if (!guess) return t('game.message.started')
  const { kind, isHit } = guess
  const text = asWord(guess.text, wordList.language)
  if (kind === 'HINT') return t('game.message.hint', { letter: text })
  if (kind === 'WORD' && !namesWrongWord) return t('game.message.wrongWordUnnamed')
  if (kind === 'WORD') return t('game.message.wrongWord', { word: text })
  return t(isHit ? 'game.message.hit' : 'game.message.miss', { letter: text })
}

/** What has just happened and how the game stands, for those who may see nothing else of it. */
export function gameMessage(game: Game, { namesWrongWord = true } = {}): string {
  const { status, spelling, attemptsLeft, totalScoreAtEnd, player, wordList } = game
  if (status === 'ABANDONED') return t('game.message.abandoned')
  if (spelling === null)
    return `${describeChange(game, namesWrongWord)} ${t('game.message.attemptsLeft', { count: attemptsLeft })}`
  const word = asWord(spelling, wordList.language)
  const verdict = t(status === 'WON' ? 'game.message.won' : 'game.message.lost', { word })
  // Once other games have changed the total, the old one would contradict the counters.
  return KINDS[game.kind].showsTotal && totalScoreAtEnd === player.totalScore
    ? `${verdict} ${t('game.message.totalScore', { score: formatSigned(totalScoreAtEnd) })}`
    : verdict
}

/** The first words of a climb have their category as a free clue. */
export const clueOf = ({ clue, climb, category, wordList }: Game): string | null =>
  clue ?? (climb && category && capitalise(category, wordList.language))

/** What kind of game this is, in a few words: `Animals · Hard`. */
export function describeGame(game: Game): string {
  const { kind, category, difficulty, wordList } = game
  const { title } = KINDS[kind]
  if (title) return title()
  const { language } = wordList
  const parts = [
    isEvil(game) ? t('game.evil.name') : null,
    category === null ? listName(wordList) : inLanguage(capitalise(category, language), language),
    difficulty === null ? null : t(`game.options.difficulties.${difficulty}`),
  ]
  return parts.filter((part) => part !== null).join(' · ')
}
