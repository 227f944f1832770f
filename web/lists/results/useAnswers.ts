import { type Ref, shallowReactive, shallowRef } from 'vue'
import { AnswersDocument } from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { readPages } from '../pages.js'
import type { Answer } from './standings.js'

/** With neither, it is all of them. */
interface Subject {
  playerId?: string
  word?: string
}

const EVERYTHING = JSON.stringify({})

export interface Answers {
  /** Those of a player's that are here so far, by word. */
  of: (playerId: string) => ReadonlyMap<string, Answer>
  /** Fetches what is not here yet. In a `watchEffect`, it does so again after a gap. */
  need: (subject: Subject) => Promise<void>
  /** Whether they are all here. */
  isWhole: Readonly<Ref<boolean>>
  /** Fetches them without keeping them. */
  read: (subject: Subject) => Promise<Answer[]>
  add: (answers: readonly Answer[]) => void
  /** Some may have been missed, or changed by an edit of the list. */
  forget: () => void
  failure: Readonly<Ref<unknown>>
}

/** The detail of a list's results, on demand. None is fetched twice unless it is forgotten. */
export function useAnswers(scope: { resultsId: string; classId?: string }): Answers {
  const { query } = useApi()
  const byPlayer = new Map<string, Map<string, Answer>>()
  const asked = shallowRef(new Map<string, Promise<void>>())
  const isWhole = shallowRef(false)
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
      async (after) => (await query(AnswersDocument, { ...scope, ...subject, after })).answers,
    )

  function need(subject: Subject): Promise<void> {
    const requests = asked.value
    const key = JSON.stringify(subject)
    const request =
      requests.get(EVERYTHING) ??
      requests.get(key) ??
      read(subject).then(
        (answers) => {
          if (requests !== asked.value) return
          add(answers)
          isWhole.value ||= key === EVERYTHING
        },
        (error: unknown) => {
          requests.delete(key)
          failure.value = error
        },
      )
    if (!requests.has(EVERYTHING)) requests.set(key, request)
    return request
  }

  function forget(): void {
    for (const answers of byPlayer.values()) answers.clear()
    asked.value = new Map()
    isWhole.value = false
  }

  return { of, need, isWhole, read, add, failure, forget }
}
