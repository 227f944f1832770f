import { computed, inject, type InjectionKey, provide, type Ref, shallowRef, watch } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  type ListLabelFragment,
  ResultsUpdatedDocument,
  type ResultsUpdatedSubscription,
  type StandingFragment,
} from '../../graphql/generated/operations.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import type { Standing, WordTally } from './standings.js'
import { type Answers, useAnswers } from './useAnswers.js'
import { keepNewer, useCards } from './useCards.js'

interface Results {
  /** Undefined until known, null if there is no such list. */
  list: Readonly<Ref<ListLabelFragment | null | undefined>>
  language: Readonly<Ref<string>>
  projectorId: Readonly<Ref<string | undefined>>
  standings: Readonly<Ref<Standing[]>>
  /** Of the words that anyone has finished, in alphabet order. The rest are the author's secret. */
  tallies: Readonly<Ref<WordTally[]>>
  answers: Answers
  problem: Readonly<Ref<string>>
}

const RESULTS: InjectionKey<Results> = Symbol()

export function useResults(): Results {
  const results = inject(RESULTS)
  if (!results) throw new Error('This component belongs inside a ResultsPage.')
  return results
}

/** A shared list's results, for a page and all its parts. They come whole once, and then as changes. */
export function provideResults(resultsId: string, classId?: string): Results {
  const { list, cards: standings, ...cards } = useCards<StandingFragment, Standing['latest']>()
  const projectorId = shallowRef<string>()
  const tallies = shallowRef<WordTally[]>([])
  const answers = useAnswers({ resultsId, classId })
  const known = new Map<string, WordTally>()
  let haveTalliesChanged = false

  // They are drawn with the cards, and so no more often.
  watch(standings, () => {
    if (!haveTalliesChanged) return
    haveTalliesChanged = false
    const collator = new Intl.Collator(list.value?.language)
    tallies.value = [...known.values()]
      .filter(({ played }) => played > 0)
      .sort((a, b) => collator.compare(a.word, b.word))
  })

  function receive({ resultsUpdated: update }: ResultsUpdatedSubscription): void {
    if (update.projectorId !== null) {
      projectorId.value = update.projectorId
      known.clear()
      answers.forget()
    }
    for (const tally of update.tallies) keepNewer(known, tally.word, tally)
    haveTalliesChanged ||= update.wordList !== null || update.tallies.length > 0
    answers.add(update.newAnswers)

    const boards = update.boards.map((board) => ({
      ...board,
      playerId: board.player.id,
      misses: board.maxAttempts - board.attemptsLeft - board.hintsTaken.length,
      // The author may have mended the capitals since.
      spelling: known.get(board.word ?? '')?.spelling ?? board.spelling,
    }))
    cards.receive({ ...update, boards })
  }

  const { refusal } = useUpdates(
    ResultsUpdatedDocument,
    'resultsId',
    () => resultsId,
    receive,
    shallowRef({ classId }),
  )

  const results = {
    list: computed(() => (codeOf(refusal.value) === 'NOT_FOUND' ? null : list.value)),
    language: computed(() => list.value?.language ?? 'en'),
    projectorId,
    standings,
    tallies,
    answers,
    problem: computed(() => {
      const error = refusal.value ?? answers.failure.value
      return error === undefined ? '' : messageOf(error)
    }),
  }
  provide(RESULTS, results)
  return results
}
