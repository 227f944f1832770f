// What a player does with their own words: look at them, spell them, drop them.
import { languageOf } from '../../rules/language.js'
import { LIMITS } from '../../rules/limits.js'
import { afterSpelling, isSpeltRight } from '../../rules/practice.js'
import { Refusal } from '../../rules/refusal.js'
import type { GameView } from '../../rules/view.js'
import { findGame, updateGame } from '../../store/games.js'
import * as stored from '../../store/practice.js'
import type { PracticeCounts, PracticeWord } from '../../store/practice.js'
import { getGame } from '../games.js'
import { findOwnGame } from '../moves.js'
import { lockCaller, type Caller } from '../players.js'
import type { Services } from '../services.js'

export async function getPractice(
  { database, now }: Services,
  caller: Caller | null,
): Promise<PracticeCounts> {
  if (!caller) return { due: 0, learning: 0, learnt: 0, nextDueAt: null }
  return stored.countWords(database, caller.playerId, now())
}

export async function getWords(
  { database }: Services,
  { playerId }: Caller,
): Promise<PracticeWord[]> {
  return [
    ...(await stored.wordsToLearn(database, playerId, LIMITS.wordsToLearn)),
    ...(await stored.wordsLearnt(database, playerId, LIMITS.learntWordsShown)),
  ]
}

export async function getPracticeGame(
  services: Services,
  { playerId }: Caller,
): Promise<GameView | null> {
  const gameId = (await stored.findDealtWord(services.database, playerId))?.gameId
  return gameId ? getGame(services, gameId) : null
}

export interface Spelt {
  readonly isRight: boolean
  readonly word: PracticeWord
}

export async function spellWord(
  services: Services,
  caller: Caller,
  gameId: string,
  text: string,
): Promise<Spelt> {
  const { game: ended } = await findOwnGame(services, caller, gameId)
  if (ended.kind !== 'PRACTICE' || ended.status === 'IN_PROGRESS') {
    throw new Refusal(
      'NOTHING_TO_SPELL',
      'Only a practice game that has ended has a word to spell.',
    )
  }
  if (text.trim() === '') throw new Refusal('NO_LETTER', 'That spelling is empty. Send the word.')
  const { playerId, list, secret } = ended
  const isRight = isSpeltRight(text, secret.word, languageOf(list.language))

  return services.database.transaction(async (sql) => {
    await lockCaller(sql, playerId)
    const game = (await findGame(sql, gameId))?.game ?? ended
    const dealt = await stored.findDealtWord(sql, playerId)
    if (dealt?.gameId === gameId) {
      const progress = afterSpelling(dealt, isRight, services.now())
      await updateGame(sql, { ...game, isSpeltRight: isRight, version: game.version + 1 })
      await stored.saveProgress(sql, playerId, dealt.id, progress)
      await stored.releaseDealtWord(sql, playerId)
      return { isRight, word: { ...dealt, ...progress } }
    }
    // Only a retry is answered. Any other verdict would praise a typo, or be about another text.
    const word = await stored.findWord(sql, playerId, list.language, secret.word)
    if (word && game.isSpeltRight === isRight) return { isRight, word }
    const message = 'That word has been spelt, corrected, dropped or passed over. Start the next.'
    throw new Refusal('NOTHING_TO_SPELL', message)
  })
}

export function dropWord({ database }: Services, { playerId }: Caller, id: string): Promise<void> {
  return database.transaction(async (sql) => {
    await lockCaller(sql, playerId)
    await stored.removeWord(sql, playerId, id)
  })
}
