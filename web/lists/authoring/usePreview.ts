import { watchDebounced } from '@vueuse/core'
import { computed, type Ref, shallowRef } from 'vue'
import { messageOf, refusalOf } from '../../graphql/errors.js'
import {
  CheckEntriesDocument,
  ReadListDocument,
  type SkipCode,
} from '../../graphql/generated/operations.js'
import { useApi } from '../../graphql/useApi.js'
import { useWording } from '../../locales/wording.js'
import type { Draft } from './draft.js'
import {
  type Change,
  type Reading,
  type Row,
  rowsOf,
  type Source,
  sourcesOf,
  straysOf,
} from './rows.js'

export type Fault = SkipCode | 'REPEATED'

export const ONE_WORD = 'one word'
const PAUSE_IN_TYPING = { debounce: 250, immediate: true }

interface Preview {
  /** What the server made of the text. Undefined if there is none, or it was refused. */
  reading: Readonly<Ref<Reading | undefined>>
  /** Why the text or the rows could not be looked at, in words. */
  problem: Readonly<Ref<string | undefined>>
  sources: Readonly<Ref<Source[]>>
  rows: Readonly<Ref<Row[]>>
  /** The rows that are not dropped. */
  played: Readonly<Ref<Row[]>>
  /** The corrections that have lost their row. */
  strays: Readonly<Ref<Change[]>>
  /** By the key of their row. */
  faults: Readonly<Ref<ReadonlyMap<string, Fault>>>
  /** Resolves once all of the above follow what has been typed. */
  settle: () => Promise<void>
}

interface Answer<Result> {
  result: Readonly<Ref<Result | undefined>>
  problem: Readonly<Ref<string | undefined>>
  /** Resolves once the latest question is answered. One that failed is asked again. */
  settle: () => Promise<void>
}

/** The answer to the latest question, asked at a pause in typing. Null asks nothing. */
function useAnswer<Question, Result>(
  question: () => Question | null,
  ask: (question: Question) => Promise<Result>,
): Answer<Result> {
  const result = shallowRef<Result>()
  const problem = useWording()
  const key = computed(() => JSON.stringify(question()))
  let latest: { key: string; done: Promise<void> } | undefined

  async function answer(asked: string): Promise<void> {
    const given = question()
    const [outcome] = await Promise.allSettled([given === null ? undefined : ask(given)])
    if (latest?.key !== asked) return
    result.value = outcome.status === 'fulfilled' ? outcome.value : undefined
    problem.value = outcome.status === 'rejected' ? () => messageOf(outcome.reason) : undefined
  }

  async function refresh(): Promise<void> {
    if (latest?.key !== key.value) latest = { key: key.value, done: answer(key.value) }
    const awaited = latest
    await awaited.done
    if (awaited !== latest || awaited.key !== key.value) await refresh()
  }

  function settle(): Promise<void> {
    if (problem.value) latest = undefined
    return refresh()
  }

  watchDebounced(key, refresh, PAUSE_IN_TYPING)
  return { result, problem, settle }
}

/** A draft's words and clues as they will be played. The server reads and judges; nothing is stored. */
export function usePreview(draft: Draft): Preview {
  const { query } = useApi()

  const read = useAnswer(
    () => {
      const { text, language, columns, isOneWord } = draft
      return isOneWord || text.trim() === '' ? null : { text, language, columns }
    },
    (variables) =>
      query(ReadListDocument, variables).catch((error: unknown) => {
        // The chosen column has been deleted from the text.
        if (refusalOf(error).reason !== 'NO_SUCH_COLUMN') throw error
        const { separator } = draft.columns
        draft.columns = typeof separator === 'string' ? { separator } : {}
        return undefined
      }),
  )
  const reading = computed(() => read.result.value?.readList)

  const sources = computed(() => sourcesOf(draft, reading.value))
  const rows = computed((): Row[] => {
    if (!draft.isOneWord) return rowsOf(draft, sources.value)
    const says = draft.oneWord
    return [{ key: ONE_WORD, from: ONE_WORD, says, ...says, isDropped: says.word.trim() === '' }]
  })
  const played = computed(() => rows.value.filter(({ isDropped }) => !isDropped))
  const strays = computed(() => {
    const isUnread = draft.text.trim() !== '' && !reading.value
    return draft.isOneWord || isUnread ? [] : straysOf(draft, sources.value, rows.value)
  })

  const checked = useAnswer(
    () => {
      const isAsRead = draft.kept.length === 0 && Object.keys(draft.corrections).length === 0
      const needsCheck = played.value.length > 0 && (draft.isOneWord || !isAsRead)
      return needsCheck
        ? {
            keys: played.value.map(({ key }) => key),
            entries: played.value.map(({ word, clue }) => ({ word, clue })),
            language: draft.language,
          }
        : null
    },
    async ({ keys, ...variables }) => {
      const { checkEntries } = await query(CheckEntriesDocument, variables)
      return new Map(
        checkEntries.map(({ line, code }): [string, Fault] => [
          keys[line - 1] ?? '',
          code ?? 'REPEATED',
        ]),
      )
    },
  )

  return {
    reading,
    sources,
    rows,
    played,
    strays,
    problem: computed(() => read.problem.value || checked.problem.value),
    faults: computed(() => checked.result.value ?? new Map<string, Fault>()),
    settle: () => read.settle().then(checked.settle),
  }
}
