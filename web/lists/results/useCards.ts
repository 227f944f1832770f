import { useTimeoutFn } from '@vueuse/core'
import { type Ref, shallowRef } from 'vue'
import type { ListLabelFragment } from '../../graphql/generated/operations.js'
import { type Board, type Card, type Figures, labelStandings } from './standings.js'

const REDRAW_AFTER_MS = 100

interface Update<Own, Latest> {
  /** Only in an update that replaces all that came before. */
  wordList: ListLabelFragment | null
  standings: readonly Own[]
  boards: readonly Latest[]
}

interface Cards<Own extends Figures, Latest extends Board> {
  list: Readonly<Ref<ListLabelFragment | undefined>>
  cards: Readonly<Ref<Card<Own, Latest>[]>>
  receive: (update: Update<Own, Latest>) => void
}

export function keepNewer<State extends { version: number }>(
  states: Map<string, State>,
  key: string,
  state: State,
): void {
  if (state.version > (states.get(key)?.version ?? 0)) states.set(key, state)
}

/** Each player with their latest game, from updates that come whole once, and then as changes. */
export function useCards<Own extends Figures, Latest extends Board>(): Cards<Own, Latest> {
  const list = shallowRef<ListLabelFragment>()
  const cards: Ref<Card<Own, Latest>[]> = shallowRef([])
  const standings = new Map<string, Own>()
  const boards = new Map<string, Latest>()

  function show(): void {
    cards.value = labelStandings(standings.values(), boards, list.value?.language ?? 'en')
  }

  // Redrawing for each guess of a whole class would leave a slow computer ever further behind.
  const redraw = useTimeoutFn(show, REDRAW_AFTER_MS, { immediate: false })

  function receive(update: Update<Own, Latest>): void {
    if (update.wordList) {
      list.value = update.wordList
      standings.clear()
      boards.clear()
    }
    for (const standing of update.standings) keepNewer(standings, standing.playerId, standing)
    for (const board of update.boards) {
      const ahead = (board.position ?? 0) - (boards.get(board.playerId)?.position ?? 0)
      if (ahead > 0) boards.set(board.playerId, board)
      else if (ahead === 0) keepNewer(boards, board.playerId, board)
    }
    if (update.wordList) show()
    else if (!redraw.isPending.value) redraw.start()
  }

  return { list, cards, receive }
}
