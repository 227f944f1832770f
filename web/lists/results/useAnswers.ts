import { type Ref, shallowReactive, shallowRef } from 'vue'
import { AnswersDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { readPages } from '../pages.js'
import type { Answer } from './standings.js'

type Subject = { playerId: string } | { word: string }

export interface Answers {
  /** Those of a player's that are here so far, by word. */
  of: (playerId: string) => ReadonlyMap<string, Answer>
  /** Fetches what is not here yet. In a `watchEffect`, it does so again after a gap. */
  need: (subject: Subject) => void
  /** Fetches them without keeping them. */
  read: (subject: Subject) => Promise<Answer[]>
  add: (answers: readonly Answer[]) => void
  /** Some may have been missed. */
  markStale: () => void
  failure: Readonly<Ref<unknown>>
}

/** The detail of a list's results, on demand. An answer never changes, so none is fetched twice. */
export function useAnswers(resultsId: string): Answers {
  const { query } = useApi()
  const byPlayer = new Map<string, Map<string, Answer>>()
  const asked = shallowRef(new Set<string>())
  const failure = shallowRef<unknown>()

  function of(playerId: string): Map<string, Answer> {
    const answers = byPlayer.get(playerId) ?? shallowReactive(new Map<string, Answer>())
    byPlayer.set(playerId, answers)
    return answers
  }

  function add(answers: readonly Answer[]): void {
    for (const answer of answers) of(answer.playerId).set(answer.word, answer)
  }

  const read = (subject: Subject): Promise<Answer[]> =>
    readPages(
      async (after) => (await query(AnswersDocument, { resultsId, ...subject, after })).answers,
    )

  function need(subject: Subject): void {
    const key = JSON.stringify(subject)
    if (asked.value.has(key)) return
    asked.value.add(key)
    read(subject).then(add, (error: unknown) => {
      asked.value.delete(key)
      failure.value = error
    })
  }

  return { of, need, read, add, failure, markStale: () => (asked.value = new Set()) }
}
