// How a class has done at each word. A list's tallies count everyone, so these come from the games.
import { setImmediate as pause } from 'node:timers/promises'
import type { ListLabel } from '../../rules/game.js'
import { languageOf, type Language } from '../../rules/language.js'
import { LIMITS } from '../../rules/limits.js'
import { isNearMiss, LEARNT } from '../../rules/practice.js'
import { answersOf, tallyOf, type Answer, type WordTally } from '../../rules/standing.js'
import { assignmentsOf } from '../../store/classes.js'
import type { Reader } from '../../store/database.js'
import { ALL_GAMES, finishedGamesBefore, type AnswerScope } from '../../store/history.js'
import { stagesInClass } from '../../store/practice.js'
import { entriesOf } from '../../store/shared-lists.js'
import type { Caller } from '../players.js'
import type { Services } from '../services.js'
import { classIdOf, findOwnClass, unknownPupil } from './access.js'

const PAGE = 250

export interface MissedWord {
  readonly wordList: ListLabel
  readonly word: string
  readonly spelling: string
  readonly clue: string | null
  readonly played: number
  readonly losses: number
  readonly wrongWords: readonly string[]
  readonly missedBy: readonly string[]
  readonly practisedBy: readonly string[]
  readonly learntBy: readonly string[]
}

interface Request {
  readonly classId: string
  readonly pupilId?: string | null
  readonly wordListId?: string | null
}

/** By the ids of their entries. */
async function answersByWord(sql: Reader, scope: AnswerScope): Promise<Map<string, Answer[]>> {
  const entries = await entriesOf(sql, scope.sharedListId)
  const byWord = new Map(entries.map(({ id }): [string, Answer[]] => [id, []]))
  for (let before: number | undefined = ALL_GAMES; before !== undefined;) {
    const page = await finishedGamesBefore(sql, scope, before, PAGE)
    for (const answer of answersOf(page, entries)) byWord.get(answer.entryId)?.push(answer)
    before = page[PAGE - 1]?.number
    // SQLite answers at once, so nothing else would get a turn.
    await pause()
  }
  return byWord
}

/** Counts these tallies of a list again, for one class. They keep their versions. */
export async function talliesOfClass(
  sql: Reader,
  sharedListId: string,
  classId: string,
  tallies: readonly WordTally[],
): Promise<WordTally[]> {
  const entryId = tallies.length === 1 ? (tallies[0]?.entryId ?? null) : null
  const byWord = await answersByWord(sql, { sharedListId, classId, playerId: null, entryId })
  return tallies.map((tally) => ({ ...tally, ...tallyOf(byWord.get(tally.entryId) ?? []) }))
}

/** Sorts those who got a word to learn by how far they have come with it since. */
function byProgress(
  answers: readonly Answer[],
  stages: ReadonlyMap<string, number>,
  language: Language,
): Pick<MissedWord, 'missedBy' | 'practisedBy' | 'learntBy'> {
  const pupils = answers
    .filter(
      ({ isWon, word, wrongWords }) =>
        !isWon || wrongWords.some((tried) => isNearMiss(tried, word, language)),
    )
    .map(({ playerId }) => playerId)
  return {
    missedBy: pupils.filter((id) => !stages.has(id)),
    practisedBy: pupils.filter((id) => stages.has(id) && stages.get(id) !== LEARNT),
    learntBy: pupils.filter((id) => stages.get(id) === LEARNT),
  }
}

/** The words of a class's lists that were lost or misspelt, hardest first. */
export async function getMissedWords(
  { database }: Services,
  caller: Caller,
  { classId, pupilId = null, wordListId = null }: Request,
): Promise<MissedWord[]> {
  await findOwnClass(database, caller, classId)
  if (pupilId !== null && (await classIdOf(database, pupilId)) !== classId) throw unknownPupil()

  const missed: MissedWord[] = []
  let gamesRead = 0
  for (const { list } of await assignmentsOf(database, classId)) {
    const { wordList } = list
    if (gamesRead >= LIMITS.gamesForMissedWords) break
    if (wordListId !== null && wordListId !== wordList.id) continue
    const scope = { sharedListId: wordList.id, classId, playerId: pupilId, entryId: null }
    const byWord = await answersByWord(database, scope)
    for (const { id, word, spelling = word, clue = null } of await entriesOf(
      database,
      wordList.id,
    )) {
      const answers = byWord.get(id) ?? []
      gamesRead += answers.length
      const losses = answers.filter(({ isWon }) => !isWon).length
      const wrongWords = [...new Set(answers.flatMap((answer) => answer.wrongWords))]
      if (losses + wrongWords.length === 0) continue
      const stages = await stagesInClass(database, classId, wordList.language, word)
      const pupils = byProgress(answers, stages, languageOf(wordList.language))
      const played = answers.length
      missed.push({ wordList, word, spelling, clue, played, losses, wrongWords, ...pupils })
    }
  }
  return missed
    .sort(
      (a, b) =>
        b.losses / b.played - a.losses / a.played ||
        b.losses - a.losses ||
        b.wrongWords.length - a.wrongWords.length,
    )
    .slice(0, LIMITS.wordsPerSharedList)
}
