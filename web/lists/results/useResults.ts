import { useTimeoutFn } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { codeOf, messageOf } from '../../graphql/errors.js'
import {
  type ListLabelFragment,
  type LiveBoardFragment,
  ResultsUpdatedDocument,
  type ResultsUpdatedSubscription,
  type StandingFragment,
} from '../../graphql/generated/operations.js'
import { useUpdates } from '../../graphql/useUpdates.js'
import { labelStandings, type Standing, type WordTally } from './standings.js'
import { type Answers, useAnswers } from './useAnswers.js'

const REDRAW_AFTER_MS = 100

interface Results {
  /** Undefined until known, null if there is no such list. */
  list: Readonly<Ref<ListLabelFragment | null | undefined>>
  standings: Readonly<Ref<Standing[]>>
  /** Of the words that anyone has finished, in alphabet order. The rest are the author's secret. */
  tallies: Readonly<Ref<WordTally[]>>
  answers: Answers
  problem: Readonly<Ref<string | undefined>>
}

function keepNewer<State extends { version: number }>(
  states: Map<string, State>,
  key: string,
  state: State,
): void {
  if (state.version > (states.get(key)?.version ?? 0)) states.set(key, state)
}

/** A shared list's results. They come whole once, and then as changes. */
export function useResults(resultsId: string): Results {
  const list = shallowRef<ListLabelFragment>()
  const standings = shallowRef<Standing[]>([])
  const tallies = shallowRef<WordTally[]>([])
  const answers = useAnswers(resultsId)
  const known = {
    standings: new Map<string, StandingFragment>(),
    boards: new Map<string, LiveBoardFragment>(),
    tallies: new Map<string, WordTally>(),
  }
  let haveTalliesChanged = false

  function show(): void {
    const language = list.value?.language ?? 'en'
    standings.value = labelStandings(known.standings.values(), known.boards, language)
    if (!haveTalliesChanged) return
    haveTalliesChanged = false
    const collator = new Intl.Collator(language)
    tallies.value = [...known.tallies.values()]
      .filter(({ played }) => played > 0)
      .sort((a, b) => collator.compare(a.word, b.word))
  }

  // Redrawing for each guess of a whole class would leave a slow computer ever further behind.
  const redraw = useTimeoutFn(show, REDRAW_AFTER_MS, { immediate: false })

  function keepBoard(board: LiveBoardFragment): void {
    const shown = known.boards.get(board.player.id)
    const isNewer =
      shown?.id === board.id
        ? board.version > shown.version
        : (board.position ?? 0) >= (shown?.position ?? 0)
    if (isNewer) known.boards.set(board.player.id, board)
  }

  function receive({ resultsUpdated: update }: ResultsUpdatedSubscription): void {
    if (update.wordList) {
      list.value = update.wordList
      for (const states of Object.values(known)) states.clear()
      answers.markStale()
    }
    for (const standing of update.standings) keepNewer(known.standings, standing.playerId, standing)
    for (const tally of update.tallies) keepNewer(known.tallies, tally.word, tally)
    update.boards.forEach(keepBoard)
    answers.add(update.newAnswers)

    haveTalliesChanged ||= update.wordList !== null || update.tallies.length > 0
    if (update.wordList) show()
    else if (!redraw.isPending.value) redraw.start()
  }

  const { refusal } = useUpdates(ResultsUpdatedDocument, 'resultsId', () => resultsId, receive)

  return {
    list: computed(() => (codeOf(refusal.value) === 'NOT_FOUND' ? null : list.value)),
    standings,
    tallies,
    answers,
    problem: computed(() => {
      const error = refusal.value ?? answers.failure.value
      return error === undefined ? undefined : messageOf(error)
    }),
  }
}
